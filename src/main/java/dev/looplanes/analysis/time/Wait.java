package dev.looplanes.analysis.time;

import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A callback's time from being scheduled to its turn. It is pending until it is ready, and then
 * held up.
 *
 * @param readyAt no later than the end
 * @param endsAt when it starts or is cleared, or the run ends
 * @param step the one at which the wait ends
 * @param run absent if it never runs
 */
public record Wait(
    Task task, long readyAt, long endsAt, int step, ThreadUse.@Nullable Callback run) {
  /** How long it could have run and did not. */
  public long delay() {
    return endsAt - readyAt;
  }

  /** Those whose end the trace shows. The waits of callbacks that run within a fold are unknown. */
  public static List<Wait> allIn(Trace trace, Profile profile) {
    return new WaitReader(trace.steps(), profile).read();
  }
}
