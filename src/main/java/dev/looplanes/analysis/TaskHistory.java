package dev.looplanes.analysis;

import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one callback between being scheduled and running.
 *
 * @param scheduler the callback that was running when it was scheduled, if that has steps
 * @param readyAt when it could first have run: a timer's due time, or the end of a pool job
 * @param startStep where it starts, if that is its fate
 * @param ahead the callbacks that had the thread between then and its start
 */
public record TaskHistory(
    Task task,
    @Nullable Task scheduler,
    long readyAt,
    Fate fate,
    int startStep,
    long startedAt,
    Listing<Task> ahead) {
  /** How its wait ends. */
  public enum Fate {
    RUNS,
    RUNS_WITHIN_A_FOLD,
    IS_CLEARED,
    NEVER_RUNS
  }

  /** Absent if the trace never shows that callback. */
  public static Optional<TaskHistory> of(Trace trace, long id) {
    return new TaskHistoryReader(trace.steps(), id).read();
  }
}
