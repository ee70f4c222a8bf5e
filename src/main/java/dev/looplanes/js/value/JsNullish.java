package dev.looplanes.js.value;

/** {@code undefined} or {@code null}. */
public final class JsNullish extends Value {
  private final String name;
  private final String type;

  JsNullish(String name, String type) {
    this.name = name;
    this.type = type;
  }

  @Override
  public String typeOf() {
    return type;
  }

  @Override
  public boolean isTruthy() {
    return false;
  }

  @Override
  public String toString() {
    return name;
  }
}
