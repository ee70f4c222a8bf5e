package dev.looplanes.js.vm;

import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Value;

/** An exception held in a register while a finalizer runs. */
final class Thrown extends Value.Internal {
  final JsException exception;

  /** Keeps the value where a census can reach it. */
  final Value value;

  Thrown(JsException exception, Value value) {
    this.exception = exception;
    this.value = value;
  }
}
