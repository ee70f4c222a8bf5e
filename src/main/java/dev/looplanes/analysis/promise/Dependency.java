package dev.looplanes.analysis.promise;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.PromiseFact.Link;
import org.jspecify.annotations.Nullable;

/**
 * One promise's wait for another. Each of its three times is a step, or {@link
 * PromiseHistory#NEVER}.
 *
 * @param waiter {@link PromiseFact#NONE} if the runtime's code waits, or the journal has left the
 *     waiter out
 * @param source {@link PromiseFact#NONE} for a plain value, or a promise that the journal does not
 *     have
 * @param released when the source has settled, and the job is queued
 * @param reacts when that job starts
 * @param job that job's id, or {@link Task#NOBODY} if it never starts
 * @param passesOn whether the job finds no handler for the source's outcome
 */
public record Dependency(
    int waiter,
    int source,
    Link link,
    @Nullable Span code,
    int begins,
    int released,
    int reacts,
    long job,
    boolean passesOn) {
  Dependency releasedAt(int step) {
    return new Dependency(waiter, source, link, code, begins, step, reacts, job, passesOn);
  }

  Dependency reactingAt(int step, PromiseFact.Reacted fact) {
    return new Dependency(
        waiter,
        source,
        link,
        code,
        begins,
        released,
        step,
        fact.stamp().callback(),
        fact.passesOn());
  }

  /** Whether it has begun, and its source is still pending. */
  public boolean holdsAt(int step) {
    return begins <= step && step < released;
  }
}
