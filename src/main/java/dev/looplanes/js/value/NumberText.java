package dev.looplanes.js.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers to and from decimal text, as JavaScript spells them. */
public final class NumberText {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(Infinity|(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?)");
  private static final Pattern PREFIXED =
      Pattern.compile("0([xX]\\p{XDigit}+|[oO][0-7]+|[bB][01]+)");
  private static final Pattern INTEGER = Pattern.compile("[+-]?\\d+");
  private static final int MOST_PLAIN_DIGITS = 21;
  private static final int MOST_LEADING_ZEROS = 6;

  private static final int READING_COST = 40;
  private static final int INTEGER_COST = 6;
  private static final int FRACTION_COST = 230;

  private NumberText() {}

  public static String format(double value) {
    if (value == (long) value && Math.abs(value) < 1e15) {
      Metering.charge(INTEGER_COST);
      return Long.toString((long) value);
    }
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    if (value < 0) {
      return "-" + format(-value);
    }
    BigDecimal shortest = shortest(value);
    String digits = shortest.unscaledValue().toString();
    int point = digits.length() - shortest.scale();
    if (point > -MOST_LEADING_ZEROS && point <= MOST_PLAIN_DIGITS) {
      return shortest.toPlainString();
    }
    String fraction = digits.length() > 1 ? "." + digits.substring(1) : "";
    return digits.charAt(0) + fraction + (point > 0 ? "e+" : "e") + (point - 1);
  }

  /** The fewest digits that read back as this finite value. */
  public static BigDecimal shortest(double value) {
    Metering.charge(FRACTION_COST);
    BigDecimal digits = new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros();
    // Java's notation never has fewer than two digits, even where one would do.
    BigDecimal single = digits.round(new MathContext(1));
    return digits.precision() == 2 && single.doubleValue() == value ? single : digits;
  }

  /** What {@code Number(text)} gives. */
  public static double parse(String text) {
    String trimmed = trimmedForReading(text);
    if (DECIMAL.matcher(trimmed).matches()) {
      return Double.parseDouble(trimmed);
    }
    BigInteger integer = parseInteger(trimmed);
    return integer == null ? Double.NaN : integer.doubleValue();
  }

  /** What {@code BigInt(text)} gives, or null where that throws. */
  public static @Nullable BigInteger parseInteger(String text) {
    String trimmed = trimmedForReading(text);
    if (trimmed.isEmpty()) {
      return BigInteger.ZERO;
    }
    boolean prefixed = PREFIXED.matcher(trimmed).matches();
    if (!prefixed && !INTEGER.matcher(trimmed).matches()) {
      return null;
    }
    if (!prefixed) {
      boolean signed = trimmed.charAt(0) < '0';
      BigInteger size = BigIntegers.parse(trimmed.substring(signed ? 1 : 0), 10);
      return trimmed.startsWith("-") ? size.negate() : size;
    }
    int radix =
        switch (Character.toLowerCase(trimmed.charAt(1))) {
          case 'x' -> 16;
          case 'o' -> 8;
          default -> 2;
        };
    return BigIntegers.parse(trimmed.substring(2), radix);
  }

  private static String trimmedForReading(String text) {
    Metering.charge(READING_COST + text.length() * 2L);
    return Whitespace.trim(text);
  }
}
