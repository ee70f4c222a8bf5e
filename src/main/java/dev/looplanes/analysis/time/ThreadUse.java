package dev.looplanes.analysis.time;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Task;

/** What the JavaScript thread does from one time to another. The runtime's own work is left out. */
public sealed interface ThreadUse {
  /** The first step that shows it. */
  int step();

  long from();

  long to();

  default long duration() {
    return to() - from();
  }

  default long overlap(long start, long end) {
    return Math.max(0, Math.min(to(), end) - Math.max(from(), start));
  }

  /**
   * One callback runs.
   *
   * @param number its place among the numbered callbacks, or 0
   * @param endStep the first step after it
   */
  record Callback(Task task, long number, int step, int endStep, long from, long to)
      implements ThreadUse {}

  /** Callbacks repeat, with any sleep between them. */
  record Repeats(Event.Folded fold, int step, long from, long to) implements ThreadUse {
    public long busy() {
      return duration() - fold.slept();
    }
  }

  /** The loop has nothing to run. */
  record Sleep(int step, long from, long to) implements ThreadUse {}
}
