package dev.looplanes.js.builtins.date;

import dev.looplanes.js.value.JsObject;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;

/** A Date. Local time is UTC. */
public final class JsDate extends JsObject {
  static final String INVALID = "Invalid Date";
  private static final double LATEST = 8.64e15;

  private double time;

  public JsDate(JsObject prototype, double time) {
    super(prototype);
    this.time = clip(time);
  }

  /** Milliseconds since 1970, or NaN. */
  public double time() {
    return time;
  }

  public boolean isValid() {
    return !Double.isNaN(time);
  }

  /** What {@code toISOString} gives, or "Invalid Date". */
  public String isoText() {
    if (!isValid()) {
      return INVALID;
    }
    LocalDateTime at = fields();
    int year = at.getYear();
    return String.format(
        Locale.ROOT,
        year >= 0 && year <= 9999
            ? "%04d-%02d-%02dT%02d:%02d:%02d.%03dZ"
            : "%+07d-%02d-%02dT%02d:%02d:%02d.%03dZ",
        year,
        at.getMonthValue(),
        at.getDayOfMonth(),
        at.getHour(),
        at.getMinute(),
        at.getSecond(),
        Math.floorMod((long) time, 1000));
  }

  void setTime(double time) {
    this.time = clip(time);
  }

  /** Only for a valid date. */
  LocalDateTime fields() {
    return LocalDateTime.ofInstant(Instant.ofEpochMilli((long) time), ZoneOffset.UTC);
  }

  static double clip(double time) {
    return Math.abs(time) <= LATEST ? (double) (long) time : Double.NaN;
  }
}
