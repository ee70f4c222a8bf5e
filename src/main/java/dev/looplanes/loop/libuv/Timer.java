package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Job;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.Purpose;
import org.jspecify.annotations.Nullable;

/** A timeout or an interval. {@link Timers} arms, clears and runs it. */
public final class Timer {
  final Purpose purpose;
  final Runnable action;
  final long delay;
  final Task.@Nullable Requested requested;

  /** Timers share a list if this is equal. */
  Object listKey;

  long start;
  boolean keepsAlive = true;
  boolean cleared;

  /** The mark of the last count of the heap, which reads it by reflection. */
  @SuppressWarnings("UnusedVariable")
  private char census;

  /** Present while it waits in a list. */
  @Nullable Job job;

  /**
   * @param delay in milliseconds, at least 1. With a fraction, it has a list of its own and lasts
   *     to the next whole one
   */
  public Timer(Purpose purpose, double delay, Task.@Nullable Requested requested, Runnable action) {
    this.purpose = purpose;
    this.delay = (long) Math.ceil(delay);
    this.listKey = delay;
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
