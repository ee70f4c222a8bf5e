package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.compile.Op;
import dev.looplanes.js.compile.Resumption;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;

/** A generator object. */
public final class JsGenerator extends JsObject {
  private final Frame frame;
  private boolean running;
  private boolean finished;

  JsGenerator(JsObject prototype, Frame frame) {
    super(prototype);
    this.frame = frame;
  }

  public Value resume(Resumption mode, Value value) {
    if (running) {
      throw JsException.typeError("Generator is already running");
    }
    Realm realm = frame.closure.realm;
    finished |= mode != Resumption.NEXT && !frame.standsAt(Op.YIELD);
    if (finished && mode == Resumption.THROW) {
      throw new JsException(value);
    }
    if (finished) {
      return realm.newIteratorResult(mode == Resumption.RETURN ? value : UNDEFINED, true);
    }
    frame.receiveAtYield(mode, value);
    running = true;
    finished = true;
    try {
      Value result = realm.interpreter().start(frame);
      finished = !frame.standsAt(Op.YIELD);
      return realm.newIteratorResult(result, finished);
    } finally {
      running = false;
    }
  }
}
