package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A job that waits for a promise to settle. */
abstract class Reaction extends PromiseJob {
  @Nullable Reaction next;
  int promise;
  boolean rejected;
  Value argument = UNDEFINED;

  Reaction(Realm realm, @Nullable Span origin) {
    super(realm, origin);
  }

  @Override
  public final int promise() {
    return promise;
  }

  @Override
  public final Value argument() {
    return argument;
  }

  @Override
  public final boolean rejects() {
    return rejected;
  }

  @Override
  public final int waiter() {
    return JsPromise.idOf(waitingPromise());
  }

  void aboutToBeQueued() {}

  /** The promise that the program sees waiting here. */
  @Nullable JsObject waitingPromise() {
    return derivedPromise();
  }

  /** The promise that its outcome settles. */
  abstract @Nullable JsObject derivedPromise();

  /** The promise that waits on this reaction, which a handler may know better. */
  @Nullable JsObject leadsTo() {
    return derivedPromise();
  }

  /** What waits here, as a stack trace names it. */
  abstract Optional<String> nameInTrace();
}
