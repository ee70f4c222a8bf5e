package dev.looplanes.js.vm;

import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/** A variable that closures share. It is empty while in its dead zone. */
final class Cell extends Value.Internal {
  @Nullable Value value;

  Cell(@Nullable Value value) {
    this.value = value;
  }

  static JsException uninitialized(Value name) {
    return JsException.referenceError(
        name.toString().equals("this")
            ? "Must call super constructor in derived class before accessing 'this' or returning from derived constructor"
            : "Cannot access '" + name + "' before initialization");
  }
}
