package dev.looplanes.ui;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * In projector mode, gives the keys that presentation remotes send the meaning they have in slides.
 */
final class Clicker {
  private final Workspace workspace;
  private final Commands commands;
  private final BooleanProperty blank = new SimpleBooleanProperty();

  /** The key that is down. Its repeats step, but never run on into another lesson. */
  private @Nullable KeyCode held;

  Clicker(Workspace workspace, Commands commands) {
    this.workspace = workspace;
    this.commands = commands;
  }

  BooleanProperty blankProperty() {
    return blank;
  }

  /** Acts on the key if it is one of a clicker's, and says whether it was. */
  boolean takes(KeyEvent event, boolean typing) {
    KeyCode key = event.getCode();
    boolean repeated = key == held;
    held = key;
    if (blank.get()) {
      blank.set(repeated || key.isModifierKey());
      return true;
    }
    if (!workspace.view.projectingProperty().get() || event.isShortcutDown() || event.isAltDown()) {
      return false;
    }
    if (key == KeyCode.PAGE_DOWN || key == KeyCode.PAGE_UP) {
      if (typing) {
        commands.run(Command.LEAVE_EDITOR);
      }
      turn(key == KeyCode.PAGE_DOWN, repeated);
      return true;
    }
    if (!typing && (key == KeyCode.B || key == KeyCode.PERIOD)) {
      workspace.playback.pause();
      blank.set(!repeated);
      return true;
    }
    // "Start the show", which has started. Playing would give the answer away.
    return key == KeyCode.F5;
  }

  void released() {
    held = null;
  }

  private void turn(boolean forwards, boolean repeated) {
    if (!workspace.mode.getValue().showsTheRun()) {
      return;
    }
    if (forwards) {
      workspace.walk.forward(repeated);
    } else {
      workspace.walk.back(repeated);
    }
  }
}
