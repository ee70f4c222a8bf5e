package dev.looplanes.loop.timing;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Lane;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A callback of one of the loop's phases, or a thread's first code, with the drain after it. */
public final class Turn {

  final long key;

  /** As the key, but the same for each round of a callback that schedules itself again. */
  final long role;

  final ThreadHistory history;
  final @Nullable Turn cause;
  private final int index;
  private final Lane lane;
  private final @Nullable Span origin;
  private final Now scheduled;
  private List<Delay> delays = List.of();
  private @Nullable Object queue;
  private long readyAt;
  @Nullable Now started;
  long endedAt;
  boolean isHeard;
  int draws;

  /**
   * A thread's clock as a turn is scheduled or begins.
   *
   * @param stalled the time that it has spent in stalls, which its leeway is less by
   */
  public record Now(long time, long leeway, long stalled) {
    static final Now START = new Now(0, 0, 0);
  }

  Turn(
      int index,
      ThreadHistory history,
      Turn cause,
      boolean remembersTheCause,
      Lane lane,
      @Nullable Span origin,
      Now now) {
    this.index = index;
    this.key = cause.nextKey();
    this.role =
        lane == cause.lane && Objects.equals(origin, cause.origin)
            ? cause.role
            : Schedule.mix(cause.role, cause.draws);
    this.history = history;
    this.cause = remembersTheCause ? cause : null;
    this.lane = lane;
    this.origin = origin;
    this.readyAt = now.time;
    this.scheduled = now;
  }

  /** The start of the process. */
  Turn() {
    this.index = 0;
    this.key = 1;
    this.role = 1;
    this.history = new ThreadHistory();
    this.cause = null;
    this.lane = Lane.MAIN;
    this.origin = null;
    this.scheduled = Now.START;
  }

  /** Keys follow the line of descent, so they do not depend on what else has run. */
  long nextKey() {
    return Schedule.mix(key, ++draws);
  }

  /** The waits that end at the given time, the last of them first. */
  public void isReadyAfter(List<Delay> delays, long readyAt) {
    this.delays = delays;
    this.readyAt = readyAt;
  }

  /** The turns of one queue never overtake each other. */
  public void joinQueue(Object queue) {
    this.queue = queue;
  }

  public boolean sharesAQueueWith(Turn other) {
    return queue != null && queue.equals(other.queue);
  }

  /** A cause always has a smaller one. */
  public int index() {
    return index;
  }

  public ThreadHistory history() {
    return history;
  }

  /** The turn that scheduled it. */
  public @Nullable Turn cause() {
    return cause;
  }

  public Lane lane() {
    return lane;
  }

  public @Nullable Span origin() {
    return origin;
  }

  public List<Delay> delays() {
    return delays;
  }

  public long readyAt() {
    return readyAt;
  }

  public boolean hasRun() {
    return started != null;
  }

  /** Before all times, if it never ran. */
  public long startedAt() {
    return started == null ? -1 : started.time;
  }

  public long duration() {
    return Math.max(endedAt - startedAt(), 0);
  }

  /** Whether it ran any of the program's code, or printed. */
  public boolean isHeard() {
    return isHeard;
  }

  public long leewayWhenScheduled() {
    return scheduled.leeway;
  }

  /**
   * How much later than its window its wait may end, because of the thread's own slowness. A stall
   * stands for work that may have come before the wait began, and so counts once more.
   */
  public long leewayMeanwhile() {
    return started == null
        ? 0
        : Math.max(
            started.leeway - scheduled.leeway + 2 * (started.stalled - scheduled.stalled), 0);
  }
}
