package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to one of the program's promises. Those that the runtime keeps to itself
 * have no facts, and stand as {@link #NONE}.
 */
public sealed interface PromiseFact {
  int NONE = 0;

  Stamp stamp();

  /** The id of the promise. */
  int promise();

  /**
   * When a fact came about.
   *
   * @param serial see {@link Journal}
   * @param callback the id of the one that was running
   */
  record Stamp(int serial, long at, long callback) {}

  /** What gave the program a promise. */
  enum Maker {
    ASYNC_CALL,
    /** The body of an ES module, from its first {@code await}. */
    MODULE,
    /** A request to an async generator. */
    GENERATOR,
    /** {@code new Promise} or {@code Promise.withResolvers}. */
    CONSTRUCTOR,
    /** {@code Promise.resolve}, {@code reject} or {@code try}. */
    WRAPPER,
    THEN,
    CATCH,
    FINALLY,
    ALL,
    ALL_SETTLED,
    ANY,
    RACE,
    /** One of the runtime's APIs, such as {@code fetch}. */
    RUNTIME;

    /** Whether code that can stand at an {@code await} settles it. */
    public boolean canPause() {
      return this == ASYNC_CALL || this == MODULE || this == GENERATOR;
    }

    public boolean isHandler() {
      return this == THEN || this == CATCH || this == FINALLY;
    }

    public boolean isCombinator() {
      return this == ALL || this == ALL_SETTLED || this == ANY || this == RACE;
    }
  }

  /** How one promise waits for another. */
  enum Link {
    HANDLER,
    AWAIT,
    /** The other is an input of its combinator. */
    INPUT,
    /** It was resolved with the other, and takes on its outcome. */
    LOCK
  }

  /**
   * The first fact of every promise. One that the runtime made, or a long fold did, has it when the
   * program first gets or waits for it.
   *
   * @param label its variable, its handler or the call that gave it
   * @param code the expression that gave it
   * @param startedBy the promise of the innermost async call or handler that was running
   */
  record Made(Stamp stamp, int promise, Maker maker, String label, Span code, int startedBy)
      implements PromiseFact {}

  /**
   * It begins to wait for the source. The promise is {@link #NONE} if the runtime's code waits, and
   * the source is if a plain value is awaited.
   *
   * @param code the {@code await}, or the call that subscribed
   */
  record Waits(Stamp stamp, int promise, int source, Link link, @Nullable Span code)
      implements PromiseFact {}

  /** The source has settled, so the job of that wait has joined the microtask queue. */
  record Released(Stamp stamp, int promise, int source) implements PromiseFact {}

  /**
   * The job of that wait has started.
   *
   * @param passesOn whether there is no handler for the source's outcome
   */
  record Reacted(Stamp stamp, int promise, int source, boolean passesOn) implements PromiseFact {}

  /** It was resolved with a promise or a thenable. It begins to wait for that a microtask later. */
  record Locked(Stamp stamp, int promise, int source) implements PromiseFact {}

  /** So many of a combinator's inputs have given their outcome. */
  record Gathered(Stamp stamp, int promise, int done, int inputs) implements PromiseFact {}

  /**
   * It is no longer pending.
   *
   * @param value a preview; empty for {@code undefined}
   * @param code what was running, if that was the program's
   */
  record Settled(Stamp stamp, int promise, boolean isRejected, String value, @Nullable Span code)
      implements PromiseFact {}

  /**
   * A fold has gone on for too long to keep all, so its waits are left out until its next {@link
   * Waits}.
   */
  record LeftOut(Stamp stamp, int promise) implements PromiseFact {}

  /** The code has made so many promises by now, of which some are left out. */
  record Counted(Stamp stamp, Span code, int made) implements PromiseFact {
    @Override
    public int promise() {
      return NONE;
    }
  }
}
