package dev.looplanes.analysis.time;

import dev.looplanes.trace.Task;
import java.util.List;
import java.util.Optional;

/**
 * Something that had the thread during a wait.
 *
 * @param callbacks the one, or the cycle of a fold; empty for the runtime's own work
 * @param runs how many turns it took, of those that the journal has
 * @param nanos how much of the wait it accounts for
 * @param step where it takes the most time
 * @param isMixed whether those turns, of one function, go by several names
 * @param isFolded whether it also has turns that the journal has left out
 */
public record Blocker(
    List<Task> callbacks, long runs, long nanos, int step, boolean isMixed, boolean isFolded) {
  /** Less than this is the clock's rounding and the loop's own work. */
  public static final long NOTICEABLE = 1_000_000;

  /** The one that accounts for more than half of a wait of that length, if one does. */
  public static Optional<Blocker> chiefOf(List<Blocker> all, long wait) {
    return all.stream().filter(blocker -> 2 * blocker.nanos > wait).findFirst();
  }

  public boolean isRuntimes() {
    return callbacks.isEmpty();
  }
}
