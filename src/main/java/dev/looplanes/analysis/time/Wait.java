package dev.looplanes.analysis.time;

import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Task;
import org.jspecify.annotations.Nullable;

/**
 * A callback's time from being scheduled to its turn. It is pending until it is ready, and then
 * held up.
 *
 * @param scheduledStep the first step at which it waits
 * @param readyAt no later than the end
 * @param endsAt when it meets its fate, or was last seen
 * @param step the one at which the wait ends
 * @param run present if it runs
 */
public record Wait(
    Task task,
    int scheduledStep,
    long readyAt,
    long endsAt,
    int step,
    Fate fate,
    @Nullable CallbackRun run) {

  /** How a wait ends. */
  public enum Fate {
    RUNS,
    /** It is a change to a page, and reaches the screen. */
    IS_PAINTED,
    IS_CLEARED,
    /** Its timer starts again, or a later change takes its place. */
    IS_REPLACED,
    NEVER_RUNS,
    /** A long fold has left that out, or the run is still going. */
    UNKNOWN
  }

  /** How long it could have run and did not. */
  public long delay() {
    return endsAt - readyAt;
  }

  /** Whether it is the runtime's own, and has no name that the program's author would know. */
  public boolean isHidden() {
    return run != null && run.isHidden();
  }

  public CallbackRun.Cue cue() {
    return run == null ? CallbackRun.Cue.WHILE_RUNNING : run.cue();
  }

  /** Whether it has been scheduled by that step, and has not had its turn. */
  public boolean holdsAt(int at) {
    return scheduledStep <= at && (at < step || fate == Fate.NEVER_RUNS);
  }
}
