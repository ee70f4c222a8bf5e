package dev.looplanes.ui.lanes;

import dev.looplanes.trace.Lane;
import dev.looplanes.ui.common.Styles;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One lane: its name, what goes into it, and what is in it now. */
final class LaneRow extends HBox {
  private final ShelfView shelf;
  private final Label name = Styles.label("", "lane-name");
  private final Label purpose = Styles.label("", "lane-purpose");

  private final Lane lane;
  private String explanation = "";

  LaneRow(String id, Lane lane, ShelfView shelf) {
    this.lane = lane;
    this.shelf = shelf;
    VBox heading = new VBox(this.name, this.purpose);
    Styles.styled(this, "lane").getChildren().addAll(Styles.styled(heading, "lane-heading"), shelf);
    setId("lane-" + id);
    setHgrow(shelf, Priority.ALWAYS);
    setAccessibleRole(AccessibleRole.TEXT);
  }

  LaneRow named(String newName, String newPurpose, String newExplanation) {
    name.setText(newName);
    purpose.setText(newPurpose);
    explanation = newExplanation;
    setAccessibleHelp(explanation);
    return this;
  }

  /** The one whose colour it has. */
  Lane lane() {
    return lane;
  }

  String explanation() {
    return explanation;
  }

  void show(Shelf shown) {
    Styles.setState(this, "active", shown.active());
    shelf.show(shown);
    setAccessibleText(
        shown.chips().stream()
            .map(chip -> String.join(" ", chip.label(), chip.note(), chip.badge()).strip())
            .collect(Collectors.joining(", ", name.getText() + ": ", " " + shown.remark()))
            .strip());
  }

  Stream<ChipView> visibleChips() {
    return shelf.visibleChips();
  }
}
