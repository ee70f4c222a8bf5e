package dev.looplanes.js.value;

import org.jspecify.annotations.Nullable;

/** A variable that closures share. It is empty while in its dead zone. */
public final class Cell extends Value.Internal {
  public @Nullable Value value;

  public Cell(@Nullable Value value) {
    this.value = value;
  }

  public static JsException uninitialized(Value name) {
    return JsException.referenceError(
        name.toString().equals("this")
            ? "Must call super constructor in derived class before accessing 'this' or returning from derived constructor"
            : "Cannot access '" + name + "' before initialization");
  }
}
