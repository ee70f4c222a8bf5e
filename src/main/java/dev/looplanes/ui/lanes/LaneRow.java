package dev.looplanes.ui.lanes;

import dev.looplanes.ui.common.Styles;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One lane: its name, what goes into it, and what is in it now. */
final class LaneRow extends HBox {
  private final ShelfView shelf;

  LaneRow(String id, String name, String purpose, ShelfView shelf) {
    this.shelf = shelf;
    VBox heading = new VBox(Styles.label(name, "lane-name"), Styles.label(purpose, "lane-purpose"));
    Styles.styled(this, "lane").getChildren().addAll(Styles.styled(heading, "lane-heading"), shelf);
    setId("lane-" + id);
    setHgrow(shelf, Priority.ALWAYS);
  }

  void show(Shelf shown) {
    Styles.setState(this, "active", shown.active());
    shelf.show(shown);
  }

  Stream<ChipView> visibleChips() {
    return shelf.visibleChips();
  }
}
