package dev.looplanes.analysis.time;

import dev.looplanes.trace.StackFrame;
import org.jspecify.annotations.Nullable;

/**
 * Where a callback spends more than half of its time.
 *
 * @param function the innermost such function; absent if that is the callback itself
 * @param line the one in it that takes longest, or 0
 * @param nanos the time in that function, with all that it calls
 */
public record Hotspot(@Nullable StackFrame function, int line, long nanos) {}
