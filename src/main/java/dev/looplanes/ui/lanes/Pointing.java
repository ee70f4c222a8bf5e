package dev.looplanes.ui.lanes;

import dev.looplanes.ui.ask.Asking;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Lets the user point at a chip or a lane, by mouse or by key, to have it explained. */
final class Pointing {
  private final Asking asking;
  private final Supplier<List<LaneRow>> rows;

  Pointing(Node lanes, Supplier<List<LaneRow>> rows, Asking asking, Commands commands) {
    this.asking = asking;
    this.rows = rows;
    lanes.setOnMouseClicked(event -> clicked(event.getPickResult().getIntersectedNode(), null));
    commands.on(Command.ASK, this::nextChip);
    commands.on(Command.EXPLAIN_LANE, this::nextLane);
    asking.subject().subscribe((before, subject) -> outline(subject));
  }

  private void clicked(@Nullable Node node, @Nullable ChipView within) {
    if (node instanceof LaneRow row) {
      explain(row, within == null ? null : within.chip());
    } else if (node != null) {
      clicked(node.getParent(), node instanceof ChipView chip ? chip : within);
    }
  }

  private void explain(LaneRow row, @Nullable Chip chip) {
    if (chip == null) {
      asking.aboutRow(row.explanation(), row.lane(), null, row.getId());
    } else if (chip.task().stream().noneMatch(task -> asking.aboutTask(task, chip.key()))) {
      asking.aboutRow(row.explanation(), chip.lane(), chip.code(), chip.key());
    }
  }

  private void nextChip() {
    List<Map.Entry<LaneRow, Chip>> chips =
        rows.get().stream()
            .flatMap(row -> row.visibleChips().map(view -> Map.entry(row, view.chip())))
            .filter(
                entry ->
                    !Set.of(Chip.Look.FREE, Chip.Look.BUILT_IN).contains(entry.getValue().look()))
            .toList();
    following(chips, entry -> entry.getValue().key())
        .ifPresent(entry -> explain(entry.getKey(), entry.getValue()));
  }

  private void nextLane() {
    following(rows.get(), Node::getId).ifPresent(row -> explain(row, null));
  }

  /** The one after that which is being explained; else the first. */
  private <T> Optional<T> following(List<T> all, Function<T, String> key) {
    int next = all.stream().map(key).toList().indexOf(asking.subject().getValue()) + 1;
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get(next % all.size()));
  }

  private void outline(String subject) {
    for (LaneRow row : rows.get()) {
      Styles.setState(row, "asked", row.getId().equals(subject));
      row.visibleChips()
          .forEach(view -> Styles.setState(view, "asked", view.chip().key().equals(subject)));
    }
  }
}
