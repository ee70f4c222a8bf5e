package dev.looplanes.host.console;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** A duration as {@code console.timeEnd} writes it. */
final class Elapsed {
  private static final int SECOND = 1000;
  private static final int MINUTE = 60 * SECOND;
  private static final int HOUR = 60 * MINUTE;

  private Elapsed() {}

  static String format(double millis) {
    if (millis < SECOND) {
      return rounded(millis).stripTrailingZeros().toPlainString() + "ms";
    } else if (millis < MINUTE) {
      return rounded(millis / SECOND) + "s";
    }
    long minutes = (long) (millis % HOUR / MINUTE);
    BigDecimal seconds = rounded(millis % MINUTE / SECOND);
    return millis < HOUR
        ? String.format(Locale.ROOT, "%d:%06.3f (m:ss.mmm)", minutes, seconds)
        : String.format(
            Locale.ROOT, "%d:%02d:%06.3f (h:mm:ss.mmm)", (long) (millis / HOUR), minutes, seconds);
  }

  private static BigDecimal rounded(double value) {
    return new BigDecimal(value).setScale(3, RoundingMode.HALF_UP);
  }
}
