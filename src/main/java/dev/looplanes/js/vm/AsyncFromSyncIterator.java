package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.compile.Resumption;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.PromiseJob.Role;

/** Lets {@code for await} and an async {@code yield*} go through a plain iterable. */
final class AsyncFromSyncIterator {
  private static final Callee UNWRAP = new Callee("for await", null);

  private final Realm realm;
  private final Iteration source;

  private AsyncFromSyncIterator(Realm realm, Iteration source) {
    this.realm = realm;
    this.source = source;
  }

  static Iteration iterate(Realm realm, Value iterable, Value text) {
    if (realm.get(iterable, JsSymbol.ASYNC_ITERATOR) instanceof JsFunction method) {
      return new Iteration(realm, method.call(iterable));
    }
    Iteration source = Iteration.tryOver(realm, iterable);
    if (source == null) {
      throw JsException.typeError(text + " is not async iterable");
    }
    AsyncFromSyncIterator adapter = new AsyncFromSyncIterator(realm, source);
    JsObject iterator = new JsObject(null);
    for (Resumption mode : Resumption.values()) {
      iterator.put(
          mode.methodName(),
          realm.newFunction("", 1, call -> adapter.send(mode, call.argument(0))));
    }
    return new Iteration(realm, iterator);
  }

  private Value send(Resumption mode, Value value) {
    Promises promises = realm.promises();
    Capability answer = promises.capabilityOf(promises.constructor());
    try {
      if (mode == Resumption.RETURN && !source.canReturn()) {
        answer.resolve(realm.newIteratorResult(value, true));
      } else {
        JsObject result = Iteration.requireResult(source.send(mode, value));
        boolean done = result.get(Keys.DONE).isTruthy();
        JsFunction unwrap =
            new PromiseFunction(
                realm, Role.STEP, UNWRAP, settled -> realm.newIteratorResult(settled, done));
        promises.then(promises.coerce(result.get(Keys.VALUE)), unwrap, UNDEFINED, answer);
      }
    } catch (JsException e) {
      answer.reject(realm.thrownBy(e));
    }
    return answer.promise();
  }
}
