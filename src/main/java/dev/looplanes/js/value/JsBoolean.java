package dev.looplanes.js.value;

/** {@code true} or {@code false}; there is one instance of each. */
public final class JsBoolean extends Value {
  private final boolean value;

  JsBoolean(boolean value) {
    this.value = value;
  }

  @Override
  public String typeOf() {
    return "boolean";
  }

  @Override
  public boolean isTruthy() {
    return value;
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }
}
