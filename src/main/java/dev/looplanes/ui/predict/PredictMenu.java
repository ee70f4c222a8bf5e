package dev.looplanes.ui.predict;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;

/** The toolbar's way into both kinds of guessing. */
public final class PredictMenu extends MenuButton {
  public PredictMenu(
      PredictViewModel predict, ClassViewModel classroom, Commands commands, Words words) {
    super(words.get("predict.menu"));
    setId("predict");
    Styles.rigid(this);
    offer(Command.PREDICT, predict.openProperty(), commands);
    offer(Command.ASK_THE_CLASS, classroom.openProperty(), commands);
  }

  private void offer(Command command, BooleanProperty open, Commands commands) {
    commands.on(command, () -> open.set(!open.get()));
    CheckMenuItem item = new CheckMenuItem(commands.describe(command));
    item.selectedProperty().bindBidirectional(open);
    getItems().add(item);
  }
}
