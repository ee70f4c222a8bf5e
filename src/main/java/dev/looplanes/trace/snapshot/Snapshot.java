package dev.looplanes.trace.snapshot;

import dev.looplanes.trace.Listing;
import dev.looplanes.trace.State;
import org.jspecify.annotations.Nullable;

/**
 * The program's calls at one step.
 *
 * @param state as the run that took it has it
 * @param left the call whose statement began just before, if it has returned or thrown since
 * @param stack the top frame first
 * @param paused the async functions that are off the stack: those that are about to resume, then
 *     the others, the longest waiting first
 */
public record Snapshot(
    State state,
    @Nullable Activation left,
    Listing<Activation> stack,
    Listing<Activation> paused) {}
