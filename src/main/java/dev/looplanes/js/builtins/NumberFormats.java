package dev.looplanes.js.builtins;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.NumberText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The ways to spell a number other than the ordinary one. */
final class NumberFormats {
  private static final int LEAST_PLAIN_EXPONENT = -6;

  private NumberFormats() {}

  static String fixed(double value, int digits) {
    return sign(value) + exact(value).setScale(digits, RoundingMode.HALF_UP).toPlainString();
  }

  /** With as many digits as it takes. */
  static String exponential(double value) {
    BigDecimal digits = NumberText.shortest(Math.abs(value));
    return sign(value) + scientific(digits, digits.precision());
  }

  static String exponential(double value, int precision) {
    return sign(value) + scientific(rounded(value, precision), precision);
  }

  static String withPrecision(double value, int precision) {
    BigDecimal digits = rounded(value, precision);
    int exponent = exponentOf(digits);
    return sign(value)
        + (exponent < LEAST_PLAIN_EXPONENT || exponent >= precision
            ? scientific(digits, precision)
            : digits.setScale(precision - 1 - exponent, RoundingMode.UNNECESSARY).toPlainString());
  }

  private static String scientific(BigDecimal digits, int precision) {
    int exponent = exponentOf(digits);
    return digits
            .movePointLeft(exponent)
            .setScale(precision - 1, RoundingMode.UNNECESSARY)
            .toPlainString()
        + (exponent < 0 ? "e" : "e+")
        + exponent;
  }

  private static int exponentOf(BigDecimal digits) {
    return digits.signum() == 0 ? 0 : digits.precision() - digits.scale() - 1;
  }

  private static BigDecimal rounded(double value, int precision) {
    return exact(value).round(new MathContext(precision, RoundingMode.HALF_UP));
  }

  private static BigDecimal exact(double value) {
    return new BigDecimal(Math.abs(value));
  }

  private static String sign(double value) {
    return value < 0 ? "-" : "";
  }

  /** American English: commas between thousands, and at most three decimals. */
  static String grouped(double value) {
    if (Double.isNaN(value)) {
      return "NaN";
    }
    String sign = sign(Math.copySign(1, value));
    return Double.isInfinite(value)
        ? sign + "∞"
        : sign
            + groupDigits(
                NumberText.shortest(Math.abs(value))
                    .setScale(3, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString());
  }

  static String groupDigits(String unsigned) {
    int point = unsigned.contains(".") ? unsigned.indexOf('.') : unsigned.length();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < point; i++) {
      text.append(i > 0 && (point - i) % 3 == 0 ? "," : "").append(unsigned.charAt(i));
    }
    return text + unsigned.substring(point);
  }

  /** The fraction stops at the first digit that tells the value from its neighbours. */
  static String inRadix(double value, int radix) {
    double magnitude = Math.abs(value);
    double whole = Math.floor(magnitude);
    if (whole > Conversions.MAX_SAFE_INTEGER) {
      if (Integer.bitCount(radix) != 1) {
        throw new Halt.Unsupported("toString(" + radix + ") of a number beyond the safe integers");
      }
      return sign(value) + exact(value).toBigInteger().toString(radix);
    }
    double rest = magnitude - whole;
    double tolerance = Math.max(Math.ulp(magnitude) / 2, Double.MIN_VALUE);
    BigInteger digits = BigInteger.valueOf((long) whole);
    int places = 0;
    while (rest >= tolerance) {
      rest *= radix;
      tolerance *= radix;
      int digit = (int) rest;
      rest -= digit;
      places++;
      boolean roundsUp = (rest > 0.5 || (rest == 0.5 && digit % 2 == 1)) && rest + tolerance > 1;
      digits =
          digits
              .multiply(BigInteger.valueOf(radix))
              .add(BigInteger.valueOf(roundsUp ? digit + 1 : digit));
      rest = roundsUp ? 0 : rest;
    }
    return sign(value) + withPoint(digits.toString(radix), places);
  }

  private static String withPoint(String digits, int places) {
    String padded = "0".repeat(Math.max(0, places + 1 - digits.length())) + digits;
    int point = padded.length() - places;
    int end = padded.length();
    while (end > point && padded.charAt(end - 1) == '0') {
      end--;
    }
    return padded.substring(0, point) + (end > point ? "." + padded.substring(point, end) : "");
  }
}
