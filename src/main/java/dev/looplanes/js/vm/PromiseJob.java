package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import org.jspecify.annotations.Nullable;

/** A microtask that the language queues. */
public abstract class PromiseJob extends Value.Internal {
  /** What the job is for. */
  public enum Role {
    THEN,
    CATCH,
    FINALLY,
    AWAIT,
    PASS_ALONG,
    CALL_THEN,
    ADOPT_RESULT,
    COMBINATOR,
    STEP;

    boolean isTheProgramsHandler() {
      return this == THEN || this == CATCH || this == FINALLY;
    }
  }

  private final @Nullable Span origin;
  private final Value context;

  /** Whether the promise watcher wants to hear of it. */
  boolean isWatched;

  PromiseJob(Realm realm, @Nullable Span origin) {
    this.origin = origin;
    this.context = realm.asyncContext();
  }

  /** The program's expression that led to it; absent if the runtime's own code did. */
  public final @Nullable Span origin() {
    return origin;
  }

  /** The realm's async context when the job was asked for. */
  public final Value context() {
    return context;
  }

  /** The id of the promise that has settled or that is to be followed, or 0. */
  public abstract int promise();

  /** The id of the promise that it goes towards settling, or 0. */
  public abstract int waiter();

  public abstract Role role();

  public abstract Callee callee();

  /** The function that it calls, if it calls one. */
  public @Nullable JsFunction handler() {
    return null;
  }

  /** The call that it resumes, if it is the rest of one. */
  public @Nullable Frame resumes() {
    return null;
  }

  /** The promise's result. */
  public Value argument() {
    return Values.UNDEFINED;
  }

  /** Whether that result is a rejection. */
  public boolean rejects() {
    return false;
  }

  abstract void perform();
}
