package dev.looplanes.ui.lanes;

import dev.looplanes.ui.common.Styles;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;

/** Draws a chip. Short of room, it shortens the label; a terse one leaves out its note too. */
final class ChipView extends HBox {
  private final Label label = Styles.label("", "chip-label");
  private final Label note = Styles.rigid(Styles.label("", "chip-note"));
  private final Label badge = Styles.rigid(Styles.label("", "chip-badge"));
  private Chip chip;
  private boolean terse;

  ChipView(Chip chip) {
    this.chip = chip;
    Styles.styled(this, "chip").getChildren().addAll(label, note, badge);
    show(chip);
  }

  Chip chip() {
    return chip;
  }

  void show(Chip shown) {
    chip = shown;
    Styles.inLane(this, chip.lane());
    Styles.setState(this, chip.look());
    fill(label, chip.label());
    // What tells one console.log from another is at its end.
    boolean logs = chip.label().startsWith("console.");
    label.setTextOverrun(logs ? OverrunStyle.LEADING_ELLIPSIS : OverrunStyle.ELLIPSIS);
    note.setText(chip.note());
    setTerse(terse);
    fill(badge, chip.badge());
  }

  boolean isTerse() {
    return terse;
  }

  void setTerse(boolean wanted) {
    terse = wanted;
    Styles.setShown(note, !terse && !chip.note().isEmpty());
  }

  /** With its whole label, whether or not it is terse now. */
  double fullWidth(boolean asTerse) {
    return Stream.of(label, note, badge)
            .filter(part -> !part.getText().isEmpty() && !(asTerse && part.equals(note)))
            .mapToDouble(part -> snapSizeX(part.prefWidth(-1)) + snapSpaceX(getSpacing()))
            .sum()
        - snapSpaceX(getSpacing())
        + snappedLeftInset()
        + snappedRightInset();
  }

  /** The narrowest at which a learner can still tell which callback it is. */
  double legibleWidth(boolean asTerse) {
    double legibleLabel = 7 * label.getFont().getSize();
    return fullWidth(asTerse) - Math.max(0, label.prefWidth(-1) - legibleLabel);
  }

  private static void fill(Label part, String text) {
    part.setText(text);
    Styles.setShown(part, !text.isEmpty());
  }
}
