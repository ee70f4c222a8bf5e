package dev.looplanes.ui.debug;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Beside the sentence, on a fold or on the steps that were one. */
public final class FoldButtons extends VBox {
  public FoldButtons(FoldsViewModel folds, Commands commands, Words words) {
    Styles.rigid(Styles.styled(this, "fold-buttons"));
    commands.on(Command.OPEN_FOLD, folds::open, folds.canOpen()::getValue);
    commands.on(Command.CLOSE_FOLD, folds::close, folds.canClose()::getValue);
    Runnable update =
        () -> {
          boolean opens = folds.canOpen().getValue();
          boolean closes = folds.canClose().getValue();
          Styles.setShown(this, opens || closes);
          if (isVisible() && getChildren().isEmpty()) {
            getChildren()
                .addAll(
                    button(
                        commands.button(Command.OPEN_FOLD, Icon.UNFOLD), "debug.fold.open", words),
                    button(
                        commands.button(Command.CLOSE_FOLD, Icon.REFOLD),
                        "debug.fold.close",
                        words));
          }
          if (isVisible()) {
            Styles.setShown(getChildren().get(0), opens);
            Styles.setShown(getChildren().get(1), closes);
          }
        };
    folds.canOpen().subscribe(now -> update.run());
    folds.canClose().subscribe(now -> update.run());
  }

  private static Button button(Button button, String key, Words words) {
    button.setMaxWidth(Double.MAX_VALUE);
    return words.on(button, key);
  }
}
