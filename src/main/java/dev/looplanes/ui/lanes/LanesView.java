package dev.looplanes.ui.lanes;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.ui.ask.Asking;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** All the lanes at once, in three cards: the JavaScript thread, the loop, and what is outside. */
public final class LanesView extends VBox {
  private final LanesViewModel model;
  private final Words words;
  private final Flights flights;
  private final LaneRow stack;
  private final LaneRow pool;
  private final LaneRow waiting;
  private final Label drains = Styles.label("", "card-note");
  private final VariablesView variables;
  private @Nullable Environment runtime;
  private final Map<Lane, LaneRow> lanes = new LinkedHashMap<>();
  private final Label position = Styles.rigid(Styles.label("", "loop-position"));
  private final Label clock = Styles.rigid(Styles.label("", "loop-clock"));
  private final Label alive = Styles.styled(new WholeLabel(), "card-note", "loop-alive");

  public LanesView(
      LanesViewModel model, Asking asking, Commands commands, Words words, Flights flights) {
    this.model = model;
    this.words = words;
    this.flights = flights;
    variables = new VariablesView(words);
    stack = row("stack", Lane.MAIN);
    pool = row("pool", Lane.MAIN);
    waiting = row("waiting", Lane.MAIN);
    new Pointing(this, () -> rows().toList(), asking, commands);
    Styles.styled(this, "lanes");

    words.onSwitch(
        () -> {
          runtime = null;
          show(model.board());
        });
    model.moment().subscribe(this::moved);
    show(model.board());
  }

  private void moved(@Nullable Moment before, @Nullable Moment now) {
    boolean unhurried = flights.beginStep();
    if (!unhurried || before == null || now == null || !now.isOfSameTrace(before)) {
      show(model.board());
      return;
    }
    Map<String, Point2D> places = new HashMap<>();
    chips().forEach(chip -> places.put(chip.chip().key(), chip.localToScene(Point2D.ZERO)));
    show(model.board());
    // Only the chips: to restyle all the lanes takes most of a frame.
    chips().forEach(Node::applyCss);
    layout();
    Span madeAt = now.index() == before.index() + 1 ? now.step().span() : null;
    for (ChipView view : chips().toList()) {
      Chip chip = view.chip();
      Point2D start = places.getOrDefault(chip.key(), places.get(chip.cameFrom()));
      if (start != null) {
        flights.fly(view, start);
      } else if (madeAt != null && handsOver(now.step().event(), chip)) {
        flights.flyFromCode(view, madeAt);
      }
    }
  }

  /** Whether the step's code has just made this new chip. */
  private static boolean handsOver(Event event, Chip chip) {
    return (event instanceof Event.Queued queued && chip.isOf(queued.task().id()))
        || (event instanceof Event.PoolJobSubmitted trip && chip.isOf(trip.job().task()))
        || (event instanceof Event.Parked && chip.look() == Chip.Look.WAITING);
  }

  private Stream<LaneRow> rows() {
    return Stream.of(List.of(stack), lanes.values(), List.of(pool, waiting))
        .flatMap(Collection::stream);
  }

  private Stream<ChipView> chips() {
    return rows().flatMap(LaneRow::visibleChips);
  }

  private void show(Board board) {
    if (board.runtime() != runtime) {
      runtime = board.runtime();
      build(List.copyOf(board.lanes().keySet()));
      nameFor(board.runtime());
    }
    variables.show(board.variables());
    Styles.setShown(drains, board.variables().isEmpty());
    Styles.inLane(stack, board.stack().active() ? board.lane() : Lane.MAIN).show(board.stack());
    lanes.forEach((lane, row) -> row.show(board.lanes().getOrDefault(lane, Shelf.EMPTY)));
    pool.show(board.pool());
    waiting.show(board.waiting());
    position.setText(board.position());
    clock.setText(board.clock());
    alive.setText(board.alive());
  }

  private void nameFor(Environment runtime) {
    boolean isPage = runtime == Environment.BROWSER;
    stack.named(
        words.get("lanes.stack"), words.get("lanes.stack.purpose"), words.get("lanes.stack.about"));
    pool.named(
        words.get(isPage ? "lanes.standIns" : "lanes.pool"),
        words.get(isPage ? "lanes.standIns.purpose" : "lanes.pool.purpose"),
        words.get(isPage ? "lanes.standIns.about" : "lanes.pool.about"));
    waiting.named(
        words.get(runtime, "lanes.waiting"),
        words.get(runtime, "lanes.waiting.purpose"),
        words.get(runtime, "lanes.waiting.about"));
    drains.setText(
        words.get(
            runtime, runtime.drainsOnlyAfterABatch() ? "lanes.drainsAfterABatch" : "lanes.drains"));
  }

  /** The lanes are the runtime's own, so they are built when a trace names them. */
  private void build(List<Lane> shown) {
    lanes.clear();
    List<LaneRow> thread = new ArrayList<>(List.of(stack));
    List<LaneRow> loop = new ArrayList<>();
    List<LaneRow> outside = new ArrayList<>();
    for (Lane lane : shown) {
      String name =
          lane.isPhase()
              ? words.narrator().laneName(lane)
              : words.get(Words.key("lane.name", lane));
      LaneRow row =
          row(Styles.nameOf(lane), lane)
              .named(
                  name,
                  words.get(Words.key("lane.purpose", lane)),
                  words.get(Words.key("lane.about", lane)));
      lanes.put(lane, Styles.inLane(row, lane));
      (lane.isPhase() ? loop : lane.isShortQueue() ? thread : outside).add(row);
    }
    outside.addAll(List.of(pool, waiting));
    for (int i = 0; i < loop.size(); i++) {
      LoopRail rail = new LoopRail(i == 0, i == loop.size() - 1, i == loop.size() / 2);
      Styles.styled(loop.get(i), "phase").getChildren().add(0, rail);
    }

    getChildren()
        .setAll(
            Styles.styled(
                card(thread, title("lanes.thread"), Styles.spacer(), variables, drains),
                "beside-loop"),
            card(loop, title("lanes.loop"), position, clock, Styles.spacer(), alive),
            Styles.styled(card(outside, title("lanes.outside")), "beside-loop"));
  }

  /** Spare height goes to every row alike, whichever card it is in. */
  @Override
  protected void layoutChildren() {
    double spare = Math.max(0, getHeight() - prefHeight(getWidth())) / rows().count();
    double top = 0;
    for (Node child : getChildren()) {
      VBox card = (VBox) child;
      double height = card.prefHeight(getWidth()) + spare * (card.getChildren().size() - 1);
      card.resizeRelocate(
          0, snapPositionY(top), getWidth(), snapPositionY(top + height) - snapPositionY(top));
      top += height + snapSpaceY(getSpacing());
    }
  }

  private LaneRow row(String id, Lane lane) {
    return new LaneRow(id, lane, new ShelfView(words, id.equals("stack")));
  }

  private Label title(String key) {
    return Styles.rigid(Styles.label(words.get(key), "card-title"));
  }

  private static VBox card(List<LaneRow> rows, Node... header) {
    VBox card = Styles.styled(new VBox(Styles.styled(new HBox(header), "card-header")), "card");
    for (LaneRow row : rows) {
      setVgrow(row, Priority.ALWAYS);
      card.getChildren().add(row);
    }
    Styles.setState(rows.get(0), "first", true);
    Styles.setState(rows.get(rows.size() - 1), "last", true);
    return card;
  }
}
