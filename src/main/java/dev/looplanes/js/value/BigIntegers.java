package dev.looplanes.js.value;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/**
 * The operations on integers that take more than linear time. Java's own cannot be interrupted, so
 * large operands are halved until Java needs about a millisecond, and each piece is charged.
 */
public final class BigIntegers {
  private static final int MOST_BITS_AT_ONCE = 1 << 15;

  /** Java reads digits in quadratic time. */
  private static final int MOST_DIGITS_AT_ONCE = 1000;

  /**
   * How many of a divisor's bits beyond the quotient's length make an estimate right but for one.
   */
  private static final int GUARD_BITS = 64;

  private record Division(BigInteger quotient, BigInteger remainder) {}

  private BigIntegers() {}

  public static long wordsOf(BigInteger value) {
    return value.bitLength() / Long.SIZE + 1L;
  }

  /** About as many instructions as Java's multiplication of such operands takes. */
  private static long costOfProduct(long words, long otherWords) {
    long fewer = Math.min(words, otherWords);
    return Math.max(words, otherWords)
        * Math.min(1 + fewer / 2, (long) (6 * Math.sqrt((double) fewer)));
  }

  static BigInteger multiply(BigInteger x, BigInteger y) {
    if (x.bitLength() < y.bitLength()) {
      return multiply(y, x);
    }
    if (x.bitLength() <= MOST_BITS_AT_ONCE || y.bitLength() < Long.SIZE) {
      Metering.charge(costOfProduct(wordsOf(x), wordsOf(y)));
      return x.multiply(y);
    }
    JsBigInt.checkBits(x.bitLength() + (y.bitLength() - 1.0));
    int half = x.bitLength() / 2;
    BigInteger xHigh = x.shiftRight(half);
    BigInteger xLow = lowBits(x, half);
    if (y.bitLength() <= half) {
      return joined(multiply(xHigh, y), half, multiply(xLow, y));
    }
    // Karatsuba's three products in place of four.
    BigInteger yHigh = y.shiftRight(half);
    BigInteger yLow = lowBits(y, half);
    BigInteger high = multiply(xHigh, yHigh);
    BigInteger low = multiply(xLow, yLow);
    BigInteger middle = multiply(xHigh.add(xLow), yHigh.add(yLow)).subtract(high).subtract(low);
    return joined(joined(high, half, middle), half, low);
  }

  /** What shifting right by as many bits drops, which is never negative. */
  private static BigInteger lowBits(BigInteger value, int bits) {
    Metering.charge(wordsOf(value) * 2);
    return value.subtract(value.shiftRight(bits).shiftLeft(bits));
  }

  private static BigInteger joined(BigInteger high, int bits, BigInteger low) {
    Metering.charge(wordsOf(high) + wordsOf(low) * 2);
    return high.shiftLeft(bits).add(low);
  }

  static BigInteger power(BigInteger base, int exponent) {
    int twos = Math.max(base.getLowestSetBit(), 0);
    BigInteger odd = base.shiftRight(twos);
    BigInteger result = BigInteger.ONE;
    for (int bit = Integer.highestOneBit(exponent); bit != 0; bit >>>= 1) {
      result = multiply(result, result);
      result = (exponent & bit) == 0 ? result : multiply(result, odd);
    }
    return result.shiftLeft(twos * exponent);
  }

  static BigInteger quotient(BigInteger x, BigInteger y) {
    BigInteger size = divide(x.abs(), y.abs()).quotient;
    return x.signum() == y.signum() ? size : size.negate();
  }

  static BigInteger remainder(BigInteger x, BigInteger y) {
    BigInteger size = divide(x.abs(), y.abs()).remainder;
    return x.signum() < 0 ? size.negate() : size;
  }

  /** Neither is negative. */
  private static Division divide(BigInteger x, BigInteger y) {
    int quotientBits = Math.max(x.bitLength() - y.bitLength(), 0);
    if (x.bitLength() <= MOST_BITS_AT_ONCE || quotientBits == 0) {
      Metering.charge(
          16 + wordsOf(x) * 4 + 4 * costOfProduct(quotientBits / Long.SIZE + 1L, wordsOf(y)));
      BigInteger[] both = x.divideAndRemainder(y);
      return new Division(both[0], both[1]);
    }
    int dropped = y.bitLength() - quotientBits - GUARD_BITS;
    if (dropped > 0) {
      // Without the low bits of both, the quotient is right or one too large.
      Division rough = divide(x.shiftRight(dropped), y.shiftRight(dropped));
      BigInteger rest =
          joined(rough.remainder, dropped, lowBits(x, dropped))
              .subtract(multiply(rough.quotient, lowBits(y, dropped)));
      return rest.signum() < 0
          ? new Division(rough.quotient.subtract(BigInteger.ONE), rest.add(y))
          : new Division(rough.quotient, rest);
    }
    int half = quotientBits / 2;
    Division high = divide(x.shiftRight(half), y);
    Division low = divide(joined(high.remainder, half, lowBits(x, half)), y);
    return new Division(joined(high.quotient, half, low.quotient), low.remainder);
  }

  public static String format(BigInteger value, int radix) {
    int mostDigits = (int) (value.bitLength() / bitsPerDigit(radix)) + 1;
    // The estimate may be one too large.
    JsString.checkLength(mostDigits - 1L);
    StringBuilder text = new StringBuilder(value.signum() < 0 ? "-" : "");
    new Digits(radix).write(value.abs(), 0, text);
    return text.toString();
  }

  /** Takes digits only, with no sign. */
  public static BigInteger parse(String digits, int radix) {
    JsBigInt.checkBits(digits.length() * bitsPerDigit(radix));
    return new Digits(radix).read(digits, 0, digits.length());
  }

  private static double bitsPerDigit(int radix) {
    return Math.log(radix) / Math.log(2);
  }

  /** One conversion. It cuts off a power of two of digits, so it needs few powers of the radix. */
  private static final class Digits {
    private final int radix;
    private final boolean isBinary;
    private final Map<Integer, BigInteger> powers = new HashMap<>();

    Digits(int radix) {
      this.radix = radix;
      this.isBinary = Integer.bitCount(radix) == 1;
    }

    private BigInteger weightOf(int digits) {
      return powers.computeIfAbsent(digits, count -> power(BigInteger.valueOf(radix), count));
    }

    private int bitsOf(int digits) {
      return digits * Integer.numberOfTrailingZeros(radix);
    }

    void write(BigInteger value, int leastDigits, StringBuilder text) {
      int digits = (int) (value.bitLength() / bitsPerDigit(radix));
      if (digits <= MOST_DIGITS_AT_ONCE) {
        Metering.charge(30 + digits * 40L, digits * 2L);
        String piece = value.toString(radix);
        text.append("0".repeat(Math.max(leastDigits - piece.length(), 0))).append(piece);
        return;
      }
      int low = Integer.highestOneBit(digits * 2 / 3);
      Division parts =
          isBinary
              ? new Division(value.shiftRight(bitsOf(low)), lowBits(value, bitsOf(low)))
              : divide(value, weightOf(low));
      write(parts.quotient, leastDigits - low, text);
      write(parts.remainder, low, text);
    }

    BigInteger read(String text, int start, int end) {
      if (end - start <= MOST_DIGITS_AT_ONCE) {
        Metering.charge(30 + (end - start) * 4L);
        return new BigInteger(text.substring(start, end), radix);
      }
      int low = Integer.highestOneBit((end - start) * 2 / 3);
      BigInteger high = read(text, start, end - low);
      BigInteger rest = read(text, end - low, end);
      return isBinary ? joined(high, bitsOf(low), rest) : multiply(high, weightOf(low)).add(rest);
    }
  }
}
