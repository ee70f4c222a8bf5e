package dev.looplanes.simulation;

import dev.looplanes.trace.Trace;

/**
 * How far a long run has got.
 *
 * @param ops the work done, to set against the budget
 * @param at the simulated time in nanoseconds
 */
public record Progress(Trace soFar, long ops, long at) {}
