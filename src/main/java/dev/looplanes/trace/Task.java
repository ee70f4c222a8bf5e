package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A callback as a learner sees it. Each run of an interval is a task of its own.
 *
 * @param label its name or what it does, on one line of at most 60 characters
 * @param code its function
 * @param origin the expression that handed it over, or the {@code await} that it resumes after
 * @param scheduledBy the id of the task that was running when it was queued, or {@link #NOBODY}
 * @param readyAt when it could first have run: when it is due or its I/O is done, or else when it
 *     was queued
 */
public record Task(
    long id,
    Lane lane,
    TaskKind kind,
    String label,
    Trigger trigger,
    @Nullable Span code,
    @Nullable Span origin,
    long scheduledBy,
    long scheduledAt,
    long readyAt,
    @Nullable Timing timing,
    boolean keepsAlive) {
  public static final long NOBODY = 0;

  /**
   * When a timer is due.
   *
   * @param requested absent if the program gave no delay
   */
  public record Timing(long dueAt, long delayMillis, @Nullable Requested requested) {}

  /**
   * A delay as the program gave it.
   *
   * @param millis NaN if it is anything but a number
   */
  public record Requested(String text, double millis) {}

  /** Where it was handed over, or else where its code is. */
  public @Nullable Span place() {
    return origin != null ? origin : code;
  }

  /** The line to show beside the label, or 0. */
  public int line() {
    Span place = place();
    return place == null ? 0 : place.line();
  }

  /**
   * Whether it runs code that the user wrote and handed over, and is not the runtime's own work.
   */
  public boolean isProgramCode() {
    return code != null
        && lane != Lane.PROCESS
        && lane != Lane.REPORTS
        && switch (kind) {
          case SCRIPT,
              MODULE_BODY,
              IMPORTED_BODY,
              PASS_ALONG,
              CALL_THEN,
              ADOPT_RESULT,
              COMBINATOR,
              PROMISE_STEP,
              IO_TRIP ->
              false;
          default -> true;
        };
  }

  /** This task, named after the program's function that it turned out to call. */
  public Task running(String name, Span function) {
    return new Task(
        id,
        lane,
        kind,
        name,
        trigger,
        function,
        origin,
        scheduledBy,
        scheduledAt,
        readyAt,
        timing,
        keepsAlive);
  }
}
