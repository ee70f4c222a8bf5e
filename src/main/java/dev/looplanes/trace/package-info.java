/**
 * The record of a run: its steps, the state at each, and its output. Times are simulated
 * nanoseconds since the process began.
 */
@NullMarked
package dev.looplanes.trace;

import org.jspecify.annotations.NullMarked;
