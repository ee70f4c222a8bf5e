package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;

/** A promise. */
public final class JsPromise extends JsObject {
  /** Where a promise stands. */
  public enum State {
    PENDING,
    FULFILLED,
    REJECTED
  }

  private State state = State.PENDING;
  private Value result = UNDEFINED;

  JsPromise(JsObject prototype) {
    super(prototype);
  }

  public State state() {
    return state;
  }

  public Value result() {
    return result;
  }
}
