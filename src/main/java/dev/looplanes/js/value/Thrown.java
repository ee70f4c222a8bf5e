package dev.looplanes.js.value;

/** An exception held in a register while a finalizer runs. */
public final class Thrown extends Value.Internal {
  public final JsException exception;

  /** Keeps the value where a census can reach it. */
  public final Value value;

  public Thrown(JsException exception, Value value) {
    this.exception = exception;
    this.value = value;
  }
}
