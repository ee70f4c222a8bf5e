package dev.looplanes.ui;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.editor.EditorView;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import org.jspecify.annotations.Nullable;

/** Turns keys into commands, leaving alone those that the focused control has a use for. */
final class Keyboard {
  private final Commands commands;
  private final EditorView editor;
  private final BooleanSupplier playbackIsHidden;
  private final Clicker clicker;

  /** Set while the character of a key that was a command is still to come. */
  private boolean taken;

  private Keyboard(
      Commands commands, EditorView editor, Clicker clicker, BooleanSupplier playbackIsHidden) {
    this.clicker = clicker;
    this.playbackIsHidden = playbackIsHidden;
    this.commands = commands;
    this.editor = editor;
  }

  static void listen(
      Scene scene,
      Commands commands,
      EditorView editor,
      Clicker clicker,
      BooleanSupplier playbackIsHidden) {
    Keyboard keyboard = new Keyboard(commands, editor, clicker, playbackIsHidden);
    scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> clicker.released());
    scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> keyboard.pressed(event, scene));
    scene.addEventFilter(KeyEvent.KEY_TYPED, keyboard::typed);
  }

  private void pressed(KeyEvent event, Scene scene) {
    taken = false;
    if (isPopupOpen() || editor.isDisabled()) {
      return;
    }
    boolean typing = scene.getFocusOwner() instanceof TextInputControl || editor.hasTheCaret();
    if (clicker.takes(event, typing) || editor.takes(event)) {
      taken = true;
      event.consume();
      return;
    }
    if (needs(scene.getFocusOwner(), event)) {
      return;
    }
    Optional<Command> command =
        commands
            .matching(event, typing)
            .filter(found -> !(found.needsPlayback() && playbackIsHidden.getAsBoolean()));
    if (command.isPresent()) {
      taken = true;
      event.consume();
      commands.run(command.get());
    }
  }

  /** An ordinary control that was clicked, not reached by Tab, takes no keys from stepping. */
  private static boolean needs(@Nullable Node focused, KeyEvent event) {
    KeyCode key = event.getCode();
    boolean isPlain = !event.isShiftDown() && !event.isShortcutDown();
    if (focused instanceof KeyUser user) {
      return !event.isShortcutDown() && (isPlain ? user.uses(key) : user.usesWithShift(key));
    }
    boolean isEnter = isPlain && key == KeyCode.ENTER;
    return focused != null
        && focused.isFocusVisible()
        && ((focused instanceof ButtonBase && (key == KeyCode.SPACE || isEnter))
            || (focused instanceof Divider divider && divider.uses(key))
            || (focused instanceof ListView
                && (key == KeyCode.UP || key == KeyCode.DOWN || isEnter)));
  }

  private void typed(KeyEvent event) {
    if (taken) {
      taken = false;
      event.consume();
    }
  }

  private static boolean isPopupOpen() {
    return javafx.stage.Window.getWindows().stream()
        .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
  }
}
