package dev.looplanes.trace;

import java.util.List;

/**
 * One request from outside the process, and what became of it. It is measured as the run goes, so
 * it is exact within folds too. Times are in nanoseconds.
 *
 * @param handledAt when the server first read it, or {@link #NEVER}
 * @param endedAt when the answer was whole, or the client or the run gave up
 * @param status the answer's, or 0 if none began
 * @param body the start of the answer's, on one line
 * @param periods from sending to the end, with no gaps
 */
public record Exchange(
    String method,
    String path,
    long sentAt,
    long handledAt,
    long endedAt,
    Result result,
    int status,
    String body,
    List<Period> periods) {
  public static final long NEVER = -1;

  /** How it ended. */
  public enum Result {
    ANSWERED,
    /** Nothing listened on its port. */
    REFUSED,
    /** The server closed the connection before the answer was whole. */
    DROPPED,
    /** What came back was no HTTP. */
    GARBLED,
    /** The process crashed while it was under way. */
    CRASHED,
    /** It was still under way when the run ended. */
    UNANSWERED,
    /** The run ended before its time. */
    NOT_SENT
  }

  /** What a request is doing. */
  public enum Activity {
    /** Its next callback is ready, and the thread is not free. */
    WAITING,
    RUNNING,
    /** It waits for I/O, a timer or a promise. */
    IO,
    /** The rest of a request that has too many periods to keep. */
    UNRECORDED
  }

  /** A stretch of a request's time. */
  public record Period(Activity activity, long from, long to) {
    public long duration() {
      return to - from;
    }
  }

  /** Such as {@code GET /health}. */
  public String name() {
    return method + " " + path;
  }

  public boolean isAnswered() {
    return result == Result.ANSWERED;
  }

  /** From sending to the end of the answer. */
  public long latency() {
    return endedAt - sentAt;
  }

  /** How long it was kept waiting between the two times. */
  public long waitedBetween(long from, long to) {
    return periods.stream()
        .filter(period -> period.activity == Activity.WAITING)
        .mapToLong(period -> Math.max(0, Math.min(period.to, to) - Math.max(period.from, from)))
        .sum();
  }
}
