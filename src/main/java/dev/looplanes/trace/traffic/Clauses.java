package dev.looplanes.trace.traffic;

import java.math.BigDecimal;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the words of a request or a reply from left to right. */
final class Clauses {
  private static final Pattern WORD = Pattern.compile("\\s*(\\S*)");
  private static final Pattern TIME =
      Pattern.compile("(?i)\\s*(\\d{1,9}(?:\\.\\d{1,6})?)\\s*(ms|s)(?!\\S)");
  private static final long LONGEST_TIME = TimeUnit.HOURS.toNanos(1);

  private final String text;
  private int at;

  Clauses(String text) {
    this.text = text;
  }

  /** Empty at the end. */
  String peek() {
    Matcher word = WORD.matcher(text).region(at, text.length());
    return word.lookingAt() ? word.group(1) : "";
  }

  String next() {
    String word = peek();
    at = text.indexOf(word, at) + word.length();
    return word;
  }

  boolean takes(String keyword) {
    return peek().equalsIgnoreCase(keyword) && !next().isEmpty();
  }

  /** In nanoseconds. */
  long time(long least) throws BadTraffic {
    Matcher time = TIME.matcher(text).region(at, text.length());
    if (!time.lookingAt()) {
      throw new BadTraffic(BadTraffic.Kind.TIME, rest());
    }
    long nanos =
        new BigDecimal(time.group(1))
            .movePointRight(time.group(2).length() == 1 ? 9 : 6)
            .longValue();
    if (nanos < least || nanos > LONGEST_TIME) {
      throw new BadTraffic(BadTraffic.Kind.TIME, time.group().strip());
    }
    at = time.end();
    return nanos;
  }

  String rest() {
    return text.substring(at).strip();
  }

  /**
   * The last clause, which takes all that is left. Anything else there is a mistake of the kind.
   */
  @Nullable String body(BadTraffic.Kind otherwise) throws BadTraffic {
    if (takes("body")) {
      return rest();
    }
    if (!rest().isEmpty()) {
      throw new BadTraffic(otherwise, rest());
    }
    return null;
  }

  /** JSON if it begins as an object or an array does, and else plain text. */
  static String typeOf(String body) {
    return (body.startsWith("{") || body.startsWith("[") ? "application/json" : "text/plain")
        + "; charset=utf-8";
  }
}
