package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Value;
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
    STEP
  }

  private final @Nullable Span origin;
  private final Value context;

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

  /** The id of the promise that has settled, or that is to follow a thenable. */
  public abstract int promise();

  public abstract Role role();

  /** What it runs; the label is empty if that has no name. */
  public abstract Callee callee();

  abstract void perform();
}
