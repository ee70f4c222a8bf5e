package dev.looplanes.js.builtins.date;

import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The ways to spell a valid date, other than ISO's. */
final class DateFormats {
  private DateFormats() {}

  static String full(JsDate date) {
    return date(date) + " " + time(date);
  }

  static String date(JsDate date) {
    return format(date, "EEE MMM dd ") + year(date);
  }

  static String time(JsDate date) {
    return format(date, "HH:mm:ss") + " GMT+0000 (Coordinated Universal Time)";
  }

  static String utc(JsDate date) {
    return format(date, "EEE, dd MMM ") + year(date) + format(date, " HH:mm:ss") + " GMT";
  }

  private static String year(JsDate date) {
    int year = date.fields().getYear();
    return String.format(Locale.ROOT, year < 0 ? "%05d" : "%04d", year);
  }

  static String format(JsDate date, String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US).format(date.fields());
  }
}
