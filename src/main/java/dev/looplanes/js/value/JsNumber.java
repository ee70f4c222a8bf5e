package dev.looplanes.js.value;

import org.jspecify.annotations.Nullable;

/** A number. Like every value, it is equal to another by SameValueZero, so it can key a map. */
public final class JsNumber extends Value {
  private final double value;

  JsNumber(double value) {
    this.value = value;
  }

  public double value() {
    return value;
  }

  @Override
  public String typeOf() {
    return "number";
  }

  @Override
  public boolean isTruthy() {
    return value != 0 && !Double.isNaN(value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsNumber that
        && (value == that.value || (Double.isNaN(value) && Double.isNaN(that.value)));
  }

  @Override
  public int hashCode() {
    return value == (int) value ? (int) value : Double.hashCode(value);
  }

  @Override
  public String toString() {
    return NumberText.format(value);
  }
}
