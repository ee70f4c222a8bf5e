package dev.looplanes.ui.common;

import javafx.scene.input.KeyCode;

/** A control that, while it has the focus, needs some of the keys that are otherwise commands. */
public interface KeyUser {
  boolean uses(KeyCode key);

  default boolean usesWithShift(KeyCode key) {
    return false;
  }
}
