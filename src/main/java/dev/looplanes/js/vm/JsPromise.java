package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/** A promise. {@link Promises} settles it. */
public final class JsPromise extends JsObject {
  /** Where a promise stands. */
  public enum State {
    PENDING,
    FULFILLED,
    REJECTED
  }

  State state = State.PENDING;
  Value result = UNDEFINED;
  boolean handled;
  @Nullable Span rejectedAt;
  @Nullable Reaction firstReaction;
  @Nullable Reaction lastReaction;

  public JsPromise(JsObject prototype) {
    super(prototype);
  }

  public State state() {
    return state;
  }

  public Value result() {
    return result;
  }

  /** Where in the program the rejection began, if that is known. */
  public @Nullable Span rejectedAt() {
    return rejectedAt;
  }
}
