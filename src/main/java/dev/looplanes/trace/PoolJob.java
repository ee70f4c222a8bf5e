package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * One trip to the thread pool. Jobs are taken in order, so its times are known from the start.
 *
 * @param operation what the thread does, such as {@code open}
 * @param trigger what the program called, such as {@code fs.readFile}
 * @param isLastTrip whether its result is sure to go to the program
 * @param task the id that its callback has in poll
 * @param thread from 1
 * @param onThread false while it waits for that thread
 */
public record PoolJob(
    String operation,
    Trigger trigger,
    boolean isLastTrip,
    @Nullable Span origin,
    long task,
    int thread,
    long submittedAt,
    long startsAt,
    long endsAt,
    boolean onThread) {

  /** Stands for its callback where the run never shows that. */
  public Task asTask() {
    return new Task(
        task,
        Lane.POLL,
        TaskKind.IO_TRIP,
        operation,
        trigger,
        null,
        origin,
        Task.NOBODY,
        submittedAt,
        endsAt,
        null,
        true);
  }

  public PoolJob started() {
    return new PoolJob(
        operation, trigger, isLastTrip, origin, task, thread, submittedAt, startsAt, endsAt, true);
  }
}
