package dev.looplanes.trace.traffic;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What another host is to answer. What is absent is made up.
 *
 * @param text as the user wrote it
 * @param method empty for any, as are the next two
 * @param delay in nanoseconds
 * @param failure the code of the error that comes instead
 */
public record GivenReply(
    String text,
    String method,
    String host,
    String path,
    @Nullable Integer status,
    @Nullable Long delay,
    @Nullable String failure,
    @Nullable String body) {
  private static final Pattern TARGET =
      Pattern.compile("(?:https?://)?([\\w.-]*)(?::\\d+)?(/\\S*)?");
  private static final Set<String> KEYWORDS = Set.of("status", "after", "fails", "body", "");
  private static final List<String> FAILURES =
      List.of("ECONNRESET", "ECONNREFUSED", "ENOTFOUND", "ETIMEDOUT");

  /** Reads {@code [METHOD] TARGET [status N] [after T] [fails [CODE]] [body TEXT]}. */
  public static GivenReply parse(String text) throws BadTraffic {
    Clauses clauses = new Clauses(text);
    String method = clauses.peek().toUpperCase(Locale.ROOT);
    method = OutsideRequest.METHODS.contains(method) && clauses.takes(method) ? method : "";
    String place = clauses.next();
    Matcher target = TARGET.matcher(place.equals("*") ? "" : place);
    if (isKeyword(place) || !target.matches()) {
      throw new BadTraffic(BadTraffic.Kind.TARGET, place);
    }
    String answer = clauses.rest();
    Integer status = null;
    Long delay = null;
    String failure = null;
    while (true) {
      if (status == null && clauses.takes("status")) {
        status = status(clauses.next());
      } else if (delay == null && clauses.takes("after")) {
        delay = clauses.time(1);
      } else if (failure == null && clauses.takes("fails")) {
        failure = isKeyword(clauses.peek()) ? FAILURES.get(0) : failure(clauses.next());
      } else {
        break;
      }
    }
    String body = clauses.body(BadTraffic.Kind.REPLY);
    if (answer.isEmpty() || (failure != null && (status != null || body != null))) {
      throw new BadTraffic(BadTraffic.Kind.REPLY, text.strip());
    }
    return new GivenReply(
        text.strip(),
        method,
        target.group(1),
        target.group(2) == null ? "" : target.group(2),
        status,
        delay,
        failure,
        body);
  }

  private static boolean isKeyword(String word) {
    return KEYWORDS.contains(word.toLowerCase(Locale.ROOT));
  }

  private static int status(String word) throws BadTraffic {
    if (!word.matches("[2-5]\\d\\d")) {
      throw new BadTraffic(BadTraffic.Kind.STATUS, word);
    }
    return Integer.parseInt(word);
  }

  private static String failure(String word) throws BadTraffic {
    String code = word.toUpperCase(Locale.ROOT);
    if (!FAILURES.contains(code)) {
      throw new BadTraffic(BadTraffic.Kind.FAILURE, word);
    }
    return code;
  }

  /** Its path stands for those below it too, and for any query. */
  public boolean answers(String askedMethod, String askedHost, String askedPath) {
    return (method.isEmpty() || method.equals(askedMethod))
        && (host.isEmpty() || host.equalsIgnoreCase(askedHost))
        && askedPath.startsWith(path)
        && (path.endsWith("/")
            || askedPath.length() == path.length()
            || "/?&".indexOf(askedPath.charAt(path.length())) >= 0);
  }

  public Optional<String> typeOfBody() {
    return Optional.ofNullable(body).map(Clauses::typeOf);
  }
}
