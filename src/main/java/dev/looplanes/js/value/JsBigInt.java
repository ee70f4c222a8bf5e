package dev.looplanes.js.value;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer of any size, up to {@link #MAX_BITS}. */
public final class JsBigInt extends Value {
  /** One operation on anything larger could not be cancelled in reasonable time. */
  public static final int MAX_BITS = 1 << 21;

  private final BigInteger value;

  public JsBigInt(BigInteger value) {
    checkBits(value.bitLength());
    this.value = value;
  }

  public static void checkBits(double bits) {
    if (bits > MAX_BITS) {
      throw new Halt.OutOfMemory();
    }
  }

  public BigInteger value() {
    return value;
  }

  @Override
  public String typeOf() {
    return "bigint";
  }

  @Override
  public boolean isTruthy() {
    return value.signum() != 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsBigInt that && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
