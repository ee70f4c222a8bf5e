package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.PromiseJob.Role;

/** A promise and the means to settle it. */
public sealed interface Capability {
  JsObject promise();

  JsFunction resolveFunction();

  JsFunction rejectFunction();

  void resolve(Value value);

  void reject(Value reason);

  /** For a native promise. Only the first call of either method counts. */
  final class Native extends Value.Internal implements Capability {
    private static final Callee RESOLVE = new Callee("resolve", null);
    private static final Callee REJECT = new Callee("reject", null);

    private final Realm realm;
    private final JsPromise promise;
    private boolean used;

    public Native(Realm realm, JsPromise promise) {
      this.realm = realm;
      this.promise = promise;
    }

    @Override
    public JsPromise promise() {
      return promise;
    }

    @Override
    public JsFunction resolveFunction() {
      return PromiseFunction.consuming(realm, Role.ADOPT_RESULT, RESOLVE, this::resolve)
          .settling(promise, PromiseFunction.NO_INDEX);
    }

    @Override
    public JsFunction rejectFunction() {
      return PromiseFunction.consuming(realm, Role.ADOPT_RESULT, REJECT, this::reject);
    }

    @Override
    public void resolve(Value value) {
      if (!used) {
        used = true;
        realm.promises().resolve(promise, value);
      }
    }

    @Override
    public void reject(Value reason) {
      if (!used) {
        used = true;
        realm.promises().reject(promise, reason);
      }
    }
  }

  /** For a subclass, or any constructor that calls its executor as Promise does. */
  record Foreign(JsObject promise, JsFunction resolveFunction, JsFunction rejectFunction)
      implements Capability {
    @Override
    public void resolve(Value value) {
      resolveFunction.call(UNDEFINED, value);
    }

    @Override
    public void reject(Value reason) {
      rejectFunction.call(UNDEFINED, reason);
    }
  }
}
