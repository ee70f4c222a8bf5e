package dev.looplanes.trace.snapshot;

import dev.looplanes.trace.Listing;
import dev.looplanes.trace.State;

/**
 * The program's calls at one step.
 *
 * @param state as the run that took it has it
 * @param stack the top frame first
 * @param paused the async functions that are off the stack: those that are about to resume, then
 *     the others, the longest waiting first
 */
public record Snapshot(State state, Listing<Activation> stack, Listing<Activation> paused) {}
