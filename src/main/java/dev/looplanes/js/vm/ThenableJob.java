package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/** Lets a promise follow the thenable that it was resolved with. */
final class ThenableJob extends PromiseJob {
  private final Realm realm;
  private final JsPromise follower;
  private final Value thenable;
  private final JsFunction then;

  ThenableJob(
      Realm realm, @Nullable Span origin, JsPromise follower, Value thenable, JsFunction then) {
    super(realm, origin);
    this.realm = realm;
    this.follower = follower;
    this.thenable = thenable;
    this.then = then;
  }

  @Override
  public int promise() {
    return JsPromise.idOf(thenable);
  }

  @Override
  public int waiter() {
    return follower.id();
  }

  @Override
  public Role role() {
    return Role.CALL_THEN;
  }

  @Override
  public Callee callee() {
    return Callee.of(then);
  }

  @Override
  void perform() {
    Capability capability = new Capability.Native(realm, follower);
    try {
      then.call(thenable, capability.resolveFunction(), capability.rejectFunction());
    } catch (JsException e) {
      capability.reject(realm.thrownBy(e));
    }
  }
}
