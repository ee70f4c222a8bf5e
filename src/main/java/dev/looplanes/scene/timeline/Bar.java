package dev.looplanes.scene.timeline;

import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import org.jspecify.annotations.Nullable;

/**
 * A box in a lane. Only the bars of one fold share their steps.
 *
 * @param number the callback's, or 0
 * @param note what stands out about it, such as how late it ran, or empty
 * @param task absent unless it is one callback
 */
public record Bar(
    Kind kind,
    Lane lane,
    int first,
    int end,
    long number,
    String label,
    String note,
    @Nullable Task task)
    implements StepRange {
  enum Kind {
    CALLBACK,
    /** A microtask that only moves a promise along, with none of the user's code. */
    PROMISE_JOB,
    FOLD,
    SLEEP,
    PAINT,
    /** A callback that is ready while a fold keeps the loop from it. */
    STARVED
  }
}
