package dev.looplanes.trace;

/**
 * One callback's turn on the thread.
 *
 * @param cause the id of the callback that led to it, or {@link Task#NOBODY} if it comes from
 *     outside. Unlike {@link Task#scheduledBy}, it may be one of the runtime's own
 * @param position its place among all that ran, from 1; a gap is callbacks that were not kept
 * @param number as in {@link Event.Started}
 * @param isRuntimes whether the runtime scheduled a function of its own, whatever that then called
 * @param isHidden whether it is the runtime's own and never called the program, so that no step
 *     shows it
 * @param scheduledIn a serial, as are the next two; see {@link Journal}
 */
public record CallbackRun(
    Task task,
    long cause,
    Cue cue,
    long position,
    long number,
    boolean isRuntimes,
    boolean isHidden,
    int scheduledIn,
    int startedIn,
    int endedIn,
    long from,
    long to,
    long iteration) {

  /** How its cause led to it. */
  public enum Cue {
    /** It made a call, or settled a promise. */
    WHILE_RUNNING,
    /** It began to wait for a promise that had already settled. */
    ALREADY_SETTLED,
    /**
     * It had ended: an interval repeats, the runtime emits an event or tidies up, or a message
     * comes to a port that the cause listens to.
     */
    AFTERWARDS,
    /** It was the listener before this one, of the same event. */
    NEXT_LISTENER
  }
}
