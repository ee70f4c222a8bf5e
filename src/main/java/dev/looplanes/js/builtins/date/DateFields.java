package dev.looplanes.js.builtins.date;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.util.Arrays;

/** A time as its year, month from 0, day, hours, minutes, seconds and milliseconds. */
final class DateFields {
  static final int YEAR = 0;
  static final int MONTH = 1;
  static final int DAY = 2;
  static final int HOURS = 3;
  static final int MINUTES = 4;
  static final int SECONDS = 5;
  static final int MILLISECONDS = 6;
  static final int COUNT = 7;

  private DateFields() {}

  static double[] ofEpoch() {
    return new double[] {1970, 0, 1, 0, 0, 0, 0};
  }

  /** Only for a valid date. */
  static double[] of(JsDate date) {
    LocalDateTime at = date.fields();
    return new double[] {
      at.getYear(),
      at.getMonthValue() - 1,
      at.getDayOfMonth(),
      at.getHour(),
      at.getMinute(),
      at.getSecond(),
      Math.floorMod((long) date.time(), 1000)
    };
  }

  /** A field beyond its range carries over into the next. */
  static double toTime(double... fields) {
    double[] whole = Arrays.stream(fields).map(field -> field - field % 1).toArray();
    double year = whole[YEAR] + Math.floor(whole[MONTH] / 12);
    if (!(Math.abs(year) <= Year.MAX_VALUE)) {
      return Double.NaN;
    }
    double days =
        LocalDate.of((int) year, Math.floorMod((long) whole[MONTH], 12) + 1, 1).toEpochDay()
            + whole[DAY]
            - 1;
    return JsDate.clip(
        days * 86_400_000
            + ((whole[HOURS] * 60 + whole[MINUTES]) * 60 + whole[SECONDS]) * 1000
            + whole[MILLISECONDS]);
  }
}
