package dev.looplanes.ui.predict;

import java.util.OptionalInt;
import javafx.scene.input.KeyEvent;

/** The digit keys as places in a list. */
public final class Digits {
  private static final String IN_ORDER = "1234567890";

  private Digits() {}

  /** From 0, on the top row or the keypad. */
  public static OptionalInt indexOf(KeyEvent event) {
    String name = event.getCode().getName();
    return event.getCode().isDigitKey() && !event.isShortcutDown()
        ? OptionalInt.of(IN_ORDER.indexOf(name.charAt(name.length() - 1)))
        : OptionalInt.empty();
  }
}
