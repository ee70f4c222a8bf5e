package dev.looplanes.ui.editor;

import dev.looplanes.trace.Lane;
import dev.looplanes.ui.common.Styles;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A line's number, and a dot for each lane in which a callback from that line waits. */
final class Gutter extends HBox {
  private static final int MOST_DOTS = 2;

  private final int line;
  private final HBox dots = Styles.styled(new HBox(), "dots");
  private List<Lane> lanes = List.of();

  Gutter(int line, ObservableValue<Integer> digits, ObservableValue<Marks> marks) {
    this.line = line;
    Label number = Styles.label("", "line-number");
    // In a row of their own, which stays beside the first row of a line that wraps.
    HBox row = Styles.styled(new HBox(number, dots), "gutter-row");
    setFillHeight(false);
    Styles.styled(this, "gutter").getChildren().add(row);
    // Lines come and go as the editor scrolls, so they listen only while they are on screen.
    ObservableValue<Boolean> shown = sceneProperty().map(scene -> true).orElse(false);
    digits
        .when(shown)
        .subscribe(width -> number.setText(String.format(Locale.ROOT, "%" + width + "d", line)));
    marks.when(shown).subscribe(this::show);
  }

  private void show(Marks marks) {
    Styles.setState(this, "running", marks.runsOn(line));
    Styles.setState(this, "error", marks.failsOn(line));
    List<Lane> waiting = marks.waiting().getOrDefault(line, List.of());
    if (!waiting.equals(lanes)) {
      lanes = waiting;
      dots.getChildren()
          .setAll(
              waiting.stream()
                  .limit(MOST_DOTS)
                  .map(lane -> Styles.inLane(Styles.styled(new Region(), "waiting-dot"), lane))
                  .toList());
    }
  }
}
