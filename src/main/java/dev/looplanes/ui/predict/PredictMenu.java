package dev.looplanes.ui.predict;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.scene.control.MenuButton;

/** The toolbar's way into both kinds of guessing. */
public final class PredictMenu extends MenuButton {
  public PredictMenu(
      PredictViewModel predict, ClassViewModel classroom, Commands commands, Words words) {
    words.on(this, "predict.menu");
    setId("predict");
    Styles.rigid(this);
    getItems()
        .addAll(
            commands.toggle(Command.PREDICT, predict.openProperty()),
            commands.toggle(Command.ASK_THE_CLASS, classroom.openProperty()));
  }
}
