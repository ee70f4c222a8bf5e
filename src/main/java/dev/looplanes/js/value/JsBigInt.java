package dev.looplanes.js.value;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer of any size, up to {@link #MAX_BITS}. */
public final class JsBigInt extends Value implements Comparable<JsBigInt> {
  /** 16 MB. Multiplying and printing take several times the room of the operands. */
  public static final int MAX_BITS = 1 << 27;

  private static final int MOST_BITS_IN_V8 = 1 << 30;

  private final BigInteger value;

  public JsBigInt(BigInteger value) {
    checkBits(value.bitLength());
    Metering.charge(8 + BigIntegers.wordsOf(value), 64 + value.bitLength() / Byte.SIZE);
    this.value = value;
  }

  /** Refuses a size that V8 would, in its way, and stops the run at one that only V8 can hold. */
  public static void checkBits(double bits) {
    if (bits > MOST_BITS_IN_V8) {
      throw JsException.rangeError("Maximum BigInt size exceeded");
    }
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
    return other instanceof JsBigInt that && compareTo(that) == 0;
  }

  @Override
  public int compareTo(JsBigInt other) {
    Metering.charge(Math.min(BigIntegers.wordsOf(value), BigIntegers.wordsOf(other.value)) / 2);
    return value.compareTo(other.value);
  }

  @Override
  public int hashCode() {
    Metering.charge(BigIntegers.wordsOf(value));
    return HashRange.BIG_INTEGERS.of(value.hashCode());
  }

  @Override
  public String toString() {
    return BigIntegers.format(value, 10);
  }
}
