package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.PromiseJob.Role;
import org.jspecify.annotations.Nullable;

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
    private @Nullable Span madeAt;
    private IncidentWatcher.@Nullable Settlement settlement;

    public Native(Realm realm, JsPromise promise) {
      this.realm = realm;
      this.promise = promise;
    }

    /** From here on the incident watcher hears how it is used, if it wants to. */
    void handToTheProgram() {
      madeAt = promise.madeAt;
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
        use(false);
        realm.promises().resolve(promise, value);
      }
    }

    @Override
    public void reject(Value reason) {
      if (!used) {
        use(true);
        realm.promises().reject(promise, reason);
      } else if (settlement != null) {
        settlement.drops(reason, null);
      }
    }

    /** A throw that comes after {@code resolve} or {@code reject} rejects nothing. */
    public void executorThrew(JsException exception) {
      if (!used) {
        reject(realm.promises().rejectionFrom(exception));
        return;
      }
      Value reason = realm.thrownBy(exception);
      if (settlement != null) {
        settlement.drops(reason, exception.site());
      }
    }

    private void use(boolean rejects) {
      used = true;
      if (madeAt != null) {
        settlement = realm.host().incidentWatcher().settledByHand(promise, madeAt, rejects);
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
