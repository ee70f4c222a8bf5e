package dev.looplanes.loop;

import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.TaskKind;
import org.jspecify.annotations.Nullable;

/** A timeout or an interval. {@link Timers} arms, clears and runs it. */
public final class Timer {
  final Purpose purpose;
  final Runnable action;
  final long delay;
  final String requested;
  long start;
  long leewayWhenArmed;
  boolean keepsAlive = true;
  boolean cleared;

  /** Present while it waits in a list. */
  @Nullable Job job;

  /**
   * @param delay in whole milliseconds, at least 1
   * @param requested the delay as the program gave it
   */
  public Timer(Purpose purpose, long delay, String requested, Runnable action) {
    this.purpose = purpose;
    this.delay = delay;
    this.requested = requested;
    this.action = action;
  }

  boolean repeats() {
    return purpose.kind() == TaskKind.INTERVAL;
  }

  public boolean keepsAlive() {
    return keepsAlive;
  }

  boolean isWaiting() {
    return job != null;
  }
}
