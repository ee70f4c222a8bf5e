package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code then} leaves with a promise: its handlers, and the promise that takes their result.
 */
final class ThenReaction extends Reaction {
  private static final Callee NO_HANDLER = new Callee("", null);

  private final Realm realm;
  private final Value onFulfilled;
  private final Value onRejected;
  private final @Nullable Capability derived;
  private final @Nullable JsObject waiting;

  ThenReaction(
      Realm realm,
      @Nullable Span origin,
      Value onFulfilled,
      Value onRejected,
      @Nullable Capability derived,
      @Nullable JsObject waiting) {
    super(realm, origin);
    this.waiting = waiting;
    this.realm = realm;
    this.onFulfilled = onFulfilled;
    this.onRejected = onRejected;
    this.derived = derived;
  }

  @Override
  public @Nullable JsFunction handler() {
    return (rejected ? onRejected : onFulfilled) instanceof JsFunction function ? function : null;
  }

  @Override
  public Role role() {
    JsFunction handler = handler();
    if (handler instanceof PromiseFunction step) {
      return step.role();
    }
    return handler == null ? Role.PASS_ALONG : rejected ? Role.CATCH : Role.THEN;
  }

  @Override
  public Callee callee() {
    JsFunction handler = handler();
    return handler == null ? NO_HANDLER : Callee.of(handler);
  }

  @Override
  @Nullable JsObject derivedPromise() {
    return derived == null ? null : derived.promise();
  }

  @Override
  @Nullable JsObject waitingPromise() {
    return waiting;
  }

  private Optional<PromiseFunction.Target> target() {
    return onFulfilled instanceof PromiseFunction step
        ? Optional.ofNullable(step.target())
        : Optional.empty();
  }

  @Override
  @Nullable JsObject leadsTo() {
    return target().map(target -> target.promise).orElse(derivedPromise());
  }

  @Override
  Optional<String> nameInTrace() {
    return target()
        .filter(target -> target.index != PromiseFunction.NO_INDEX)
        .map(
            target -> Callee.of((JsFunction) onFulfilled).name() + " (index " + target.index + ")");
  }

  @Override
  void perform() {
    JsFunction handler = handler();
    Value result;
    try {
      result = handler == null ? argument : handler.call(UNDEFINED, argument);
      realm.promises().starts().finished(this, result);
    } catch (JsException e) {
      realm.promises().starts().finished(this, UNDEFINED);
      if (derived == null) {
        throw e;
      }
      derived.reject(realm.promises().rejectionFrom(e));
      return;
    }
    if (derived != null && handler == null && rejected) {
      derived.reject(result);
    } else if (derived != null) {
      derived.resolve(result);
    }
  }
}
