package dev.looplanes.js.builtins.date;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.vm.Realm;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads ISO dates and the usual English spellings. V8 makes a date of almost any other text with a
 * digit in it, so such text is refused rather than called invalid.
 */
final class DateParser {
  private static final int LONGEST = 200;
  private static final int COST = 2000;
  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

  private static final String MONTH_NAME = "(?<month>" + String.join("|", MONTHS) + ")[a-z]*\\.?";
  private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
  private static final String SECONDS = "(?::(?<seconds>\\d\\d)(?<fraction>\\.\\d+)?)?";
  private static final String OFFSET = "(?<sign>[+-])(?<zoneHours>\\d\\d):?(?<zoneMinutes>\\d\\d)";
  private static final String LOOSE_TIME =
      "(?:,? (?<hours>\\d\\d?):(?<minutes>\\d\\d)"
          + SECONDS
          + "(?: (?<half>[ap])m)?(?: ?(?:gmt|utc|z)?(?:"
          + OFFSET
          + ")?)?| (?:gmt|utc))?(?: \\([^()]*\\))?";

  private static final List<Pattern> FORMS =
      Stream.of(
              "(?<year>\\d{4}|\\+\\d{6}|-(?!0{6})\\d{6})(?:-(?<month>\\d\\d)(?:-(?<day>\\d\\d))?)?(?:t(?<hours>\\d\\d):(?<minutes>\\d\\d)"
                  + SECONDS
                  + "(?:z|"
                  + OFFSET
                  + ")?)?(?<half>)",
              "(?<year>[1-9]\\d{3})[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)" + LOOSE_TIME,
              "(?<month>0?[1-9]|[12]\\d|3[01])[-/.](?<day>\\d\\d?)[-/.](?<year>[1-9]\\d{3})"
                  + LOOSE_TIME,
              WEEKDAY + MONTH_NAME + " (?<day>\\d\\d?),? (?<year>[1-9]\\d{3})" + LOOSE_TIME,
              WEEKDAY
                  + "(?<day>0?[1-9]|[12]\\d|3[01])[ -]"
                  + MONTH_NAME
                  + ",?[ -](?<year>[1-9]\\d{3})"
                  + LOOSE_TIME)
          .map(Pattern::compile)
          .toList();

  private DateParser() {}

  static double parse(Realm realm, String text) {
    realm.meter().spend(COST + (long) text.length());
    // No year has seven digits, so a timestamp in quotes is not a date.
    if (text.chars().noneMatch(Character::isDigit) || text.matches("[1-9]\\d{6,}")) {
      return Double.NaN;
    }
    if (text.length() <= LONGEST) {
      for (Pattern form : FORMS) {
        Matcher parts = form.matcher(text.toLowerCase(Locale.ROOT));
        if (parts.matches()) {
          return timeOf(parts);
        }
      }
    }
    throw new Halt.Unsupported("Date text in a format other than ISO or \"March 7, 2020 10:30\"");
  }

  private static double timeOf(Matcher parts) {
    String monthText = Objects.requireNonNullElse(parts.group("month"), "1");
    int month =
        MONTHS.contains(monthText) ? MONTHS.indexOf(monthText) + 1 : Integer.parseInt(monthText);
    int day = integer(parts, "day", 1);
    int hours = integer(parts, "hours", 0);
    int minutes = integer(parts, "minutes", 0);
    int seconds = integer(parts, "seconds", 0);
    int millis =
        Integer.parseInt(
            (Objects.requireNonNullElse(parts.group("fraction"), ".") + "000").substring(1, 4));
    String half = Objects.requireNonNullElse(parts.group("half"), "");
    int lastHour = !half.isEmpty() ? 12 : minutes + seconds + millis == 0 ? 24 : 23;
    if (month < 1
        || month > 12
        || day < 1
        || day > 31
        || hours > lastHour
        || minutes > 59
        || seconds > 59) {
      return Double.NaN;
    }
    if (!half.isEmpty()) {
      hours = hours % 12 + (half.equals("p") ? 12 : 0);
    }
    int offset =
        (integer(parts, "zoneHours", 0) * 60 + integer(parts, "zoneMinutes", 0))
            * ("-".equals(parts.group("sign")) ? -1 : 1);
    return DateFields.toTime(
        integer(parts, "year", 0), month - 1, day, hours, minutes - offset, seconds, millis);
  }

  private static int integer(Matcher parts, String name, int whenAbsent) {
    String digits = parts.group(name);
    return digits == null ? whenAbsent : Integer.parseInt(digits);
  }
}
