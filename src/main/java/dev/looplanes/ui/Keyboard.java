package dev.looplanes.ui;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import org.jspecify.annotations.Nullable;

/** Turns keys into commands, leaving alone those that the focused control has a use for. */
final class Keyboard {
  private final Commands commands;
  private final Node editor;
  private final BooleanSupplier playbackIsHidden;

  /** Set while the character of a key that was a command is still to come. */
  private boolean taken;

  private Keyboard(Commands commands, Node editor, BooleanSupplier playbackIsHidden) {
    this.playbackIsHidden = playbackIsHidden;
    this.commands = commands;
    this.editor = editor;
  }

  static void listen(
      Scene scene, Commands commands, Node editor, BooleanSupplier playbackIsHidden) {
    Keyboard keyboard = new Keyboard(commands, editor, playbackIsHidden);
    scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> keyboard.pressed(event, scene));
    scene.addEventFilter(KeyEvent.KEY_TYPED, keyboard::typed);
  }

  private void pressed(KeyEvent event, Scene scene) {
    taken = false;
    boolean pressesButton =
        event.getCode() == KeyCode.SPACE
            && scene.getFocusOwner() instanceof ButtonBase button
            && button.isFocusVisible();
    if (pressesButton || isPopupOpen() || editor.isDisabled()) {
      return;
    }
    Optional<Command> command =
        commands
            .matching(event, isWithinEditor(scene.getFocusOwner()))
            .filter(found -> !(found.needsPlayback() && playbackIsHidden.getAsBoolean()));
    if (command.isPresent()) {
      taken = true;
      event.consume();
      commands.run(command.get());
    }
  }

  private void typed(KeyEvent event) {
    if (taken) {
      taken = false;
      event.consume();
    }
  }

  private boolean isWithinEditor(@Nullable Node node) {
    return node != null && (node.equals(editor) || isWithinEditor(node.getParent()));
  }

  private static boolean isPopupOpen() {
    return javafx.stage.Window.getWindows().stream()
        .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
  }
}
