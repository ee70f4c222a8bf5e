package dev.looplanes.js.value;

import org.jspecify.annotations.Nullable;

/** A number. Like every value, it is equal to another by SameValueZero, so it can key a map. */
public final class JsNumber extends Value implements Comparable<JsNumber> {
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
    return HashRange.NUMBERS.of(value == (int) value ? (int) value : Double.hashCode(value));
  }

  /** For a hash table, to keep keys that collide in a tree. Adding zero turns -0 into 0. */
  @Override
  public int compareTo(JsNumber other) {
    return Double.compare(value + 0.0, other.value + 0.0);
  }

  @Override
  public String toString() {
    return NumberText.format(value);
  }
}
