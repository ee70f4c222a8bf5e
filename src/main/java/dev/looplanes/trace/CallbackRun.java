package dev.looplanes.trace;

/**
 * One callback's turn on the thread.
 *
 * @param cause the id of the callback that was running when it was scheduled, or {@link
 *     Task#NOBODY}. Unlike {@link Task#scheduledBy}, it may be one of the runtime's own
 * @param position its place among all that ran, from 1; a gap is callbacks that were not kept
 * @param number as in {@link Event.Started}
 * @param isHidden whether it is the runtime's own and never called the program, so that no step
 *     shows it
 * @param scheduledIn a serial, as are the next two; see {@link Journal}
 */
public record CallbackRun(
    Task task,
    long cause,
    long position,
    long number,
    boolean isHidden,
    int scheduledIn,
    int startedIn,
    int endedIn,
    long from,
    long to,
    long iteration) {}
