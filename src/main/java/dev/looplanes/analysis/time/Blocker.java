package dev.looplanes.analysis.time;

import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What had the thread for more than half of a wait.
 *
 * @param callbacks the one, or those that took turns in a fold; empty if it was many different ones
 * @param function the one that the callback called, if that alone took more than half
 * @param nanos how much of the wait it accounts for
 */
public record Blocker(List<Task> callbacks, @Nullable StackFrame function, long nanos) {}
