package dev.looplanes.ui.stage;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.trace.Listing;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The chips for which a zone has no room. */
final class OverflowList extends ScrollPane {
  OverflowList(Listing<Chip> hidden, Phrases ofTheStage, Words words, Consumer<Chip> picked) {
    VBox rows = Styles.styled(new VBox(), "overflow");
    for (Chip chip : hidden.first()) {
      Button row = Styles.inLane(new Button(chip.description(ofTheStage)), chip.lane());
      row.setMnemonicParsing(false);
      row.setMaxWidth(Double.MAX_VALUE);
      row.setOnAction(event -> picked.accept(chip));
      rows.getChildren().add(row);
    }
    int unlisted = hidden.total() - hidden.first().size();
    if (unlisted > 0) {
      rows.getChildren().add(Styles.label(words.get("stage.unlisted", unlisted), "card-note"));
    }
    setContent(rows);
    setFitToWidth(true);
    setFocusTraversable(false);
  }
}
