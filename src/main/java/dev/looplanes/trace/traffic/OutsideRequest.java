package dev.looplanes.trace.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A request, or a series of like ones, from a client outside the process. Times are in nanoseconds.
 *
 * @param text as the user wrote it
 * @param port or {@link #FIRST_PORT}
 * @param from or {@link #ONCE_LISTENING}
 */
public record OutsideRequest(
    String text,
    String method,
    int port,
    String path,
    long from,
    long every,
    int count,
    @Nullable String body) {
  /** The first on which the program listens. */
  public static final int FIRST_PORT = 0;

  public static final long ONCE_LISTENING = -1;

  static final Set<String> METHODS =
      Set.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS");
  private static final Pattern TARGET =
      Pattern.compile("(?:(?:http://)?localhost)?(?::([1-9]\\d{0,4}))?(/\\S*)");
  private static final int LAST_PORT = 65_535;

  /** Reads {@code METHOD [:PORT]/PATH [at T | every T for T [from T]] [body TEXT]}. */
  public static OutsideRequest parse(String text) throws BadTraffic {
    Clauses clauses = new Clauses(text);
    String given = clauses.next();
    String method = given.toUpperCase(Locale.ROOT);
    if (!METHODS.contains(method)) {
      throw new BadTraffic(BadTraffic.Kind.METHOD, given);
    }
    String place = clauses.next();
    Matcher target = TARGET.matcher(place);
    int port =
        target.matches() && target.group(1) != null
            ? Integer.parseInt(target.group(1))
            : FIRST_PORT;
    if (!target.matches() || port > LAST_PORT) {
      throw new BadTraffic(BadTraffic.Kind.PATH, place);
    }
    String timing = clauses.rest();
    long from = ONCE_LISTENING;
    long every = 0;
    long count = 1;
    if (clauses.takes("at")) {
      from = clauses.time(0);
    } else if (clauses.takes("every")) {
      every = clauses.time(1);
      if (!clauses.takes("for")) {
        throw new BadTraffic(BadTraffic.Kind.TIMING, timing);
      }
      count = (clauses.time(1) + every - 1) / every;
      from = clauses.takes("from") ? clauses.time(0) : ONCE_LISTENING;
    }
    Traffic.requireRoomFor(count);
    return new OutsideRequest(
        text.strip(),
        method,
        port,
        target.group(2),
        from,
        every,
        (int) count,
        clauses.body(BadTraffic.Kind.TIMING));
  }

  /** What the client writes. It asks for a connection of its own, closed after the answer. */
  public String message(int toPort) {
    String head = method + " " + encodedPath() + " HTTP/1.1\r\nHost: localhost:" + toPort + "\r\n";
    if (body != null) {
      head += "Content-Type: " + Clauses.typeOf(body) + "\r\n";
      head += "Content-Length: " + body.getBytes(UTF_8).length + "\r\n";
    }
    return head + "Connection: close\r\n\r\n" + (body == null ? "" : body);
  }

  private String encodedPath() {
    StringBuilder encoded = new StringBuilder();
    for (byte unit : path.getBytes(UTF_8)) {
      if (unit > ' ') {
        encoded.append((char) unit);
      } else {
        encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(unit));
      }
    }
    return encoded.toString();
  }
}
