package dev.looplanes.ui.lanes;

import dev.looplanes.ui.common.Styles;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;

/** Draws a chip. Short of room, it shortens the label and keeps the rest. */
final class ChipView extends HBox {
  private final Label label = Styles.label("", "chip-label");
  private final Label note = Styles.rigid(Styles.label("", "chip-note"));
  private final Label badge = Styles.rigid(Styles.label("", "chip-badge"));
  private Chip chip;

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
    fill(note, chip.note());
    fill(badge, chip.badge());
  }

  /** The narrowest at which a learner can still tell which callback it is. */
  double legibleWidth() {
    double legibleLabel = 7 * label.getFont().getSize();
    return prefWidth(-1) - Math.max(0, label.prefWidth(-1) - legibleLabel);
  }

  private static void fill(Label part, String text) {
    part.setText(text);
    Styles.setShown(part, !text.isEmpty());
  }
}
