package dev.looplanes.loop.timing;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Lane;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A callback of one of the loop's phases, or a thread's first code, with the drain after it. */
public final class Turn {
  private static final long NOT_YET = -1;

  final long key;

  /** As the key, but the same for each round of a callback that schedules itself again. */
  final long role;

  final Strand strand;
  final @Nullable Turn cause;
  private final int index;
  private final Lane lane;
  private final @Nullable Span origin;
  private final long leewayWhenScheduled;
  private List<Delay> delays = List.of();
  private @Nullable Object queue;
  private long readyAt;
  long startedAt = NOT_YET;
  long endedAt;
  long leewayWhenStarted;
  boolean isHeard;
  int draws;

  /** What the thread knew of the time when a turn was scheduled or began. */
  public record Now(long time, long leeway) {}

  Turn(
      int index,
      Strand strand,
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
    this.strand = strand;
    this.cause = remembersTheCause ? cause : null;
    this.lane = lane;
    this.origin = origin;
    this.readyAt = now.time;
    this.leewayWhenScheduled = now.leeway;
  }

  /** The start of the process. */
  Turn() {
    this.index = 0;
    this.key = 1;
    this.role = 1;
    this.strand = new Strand();
    this.cause = null;
    this.lane = Lane.MAIN;
    this.origin = null;
    this.leewayWhenScheduled = 0;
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

  public Strand strand() {
    return strand;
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
    return startedAt != NOT_YET;
  }

  public long startedAt() {
    return startedAt;
  }

  public long duration() {
    return Math.max(endedAt - startedAt, 0);
  }

  /** Whether it ran any of the program's code, or printed. */
  public boolean isHeard() {
    return isHeard;
  }

  public long leewayWhenScheduled() {
    return leewayWhenScheduled;
  }

  /** How much longer the thread's own work could have taken while it waited. */
  public long leewayMeanwhile() {
    return Math.max(leewayWhenStarted - leewayWhenScheduled, 0);
  }
}
