package dev.looplanes.js.builtins.async;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.js.vm.Capability;
import dev.looplanes.js.vm.Iteration;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.PromiseFunction;
import dev.looplanes.js.vm.PromiseJob.Role;
import dev.looplanes.js.vm.PromiseWatcher;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call of {@code Promise.all}, {@code allSettled}, {@code any} or {@code race}. */
final class Combinator {
  enum Kind {
    ALL("Promise.all", PromiseWatcher.Method.ALL),
    ALL_SETTLED("Promise.allSettled", PromiseWatcher.Method.ALL_SETTLED),
    ANY("Promise.any", PromiseWatcher.Method.ANY),
    RACE("Promise.race", PromiseWatcher.Method.RACE);

    private final String title;
    private final PromiseWatcher.Method method;

    Kind(String title, PromiseWatcher.Method method) {
      this.title = title;
      this.method = method;
    }
  }

  private static final int INPUT_OVERHEAD = 200;

  private final Realm realm;
  private final Kind kind;
  private final Callee callee;
  private final Capability result;
  private final List<@Nullable Value> outcomes = new ArrayList<>();

  /** One more than the inputs still open, until the last has been seen. */
  private int remaining = 1;

  private int kept;

  private Combinator(Realm realm, Kind kind, Capability result) {
    this.realm = realm;
    this.kind = kind;
    this.callee = new Callee(kind.title, null);
    this.result = result;
  }

  static Value run(Call call, Kind kind) {
    Realm realm = call.realm();
    Combinator combinator =
        new Combinator(
            realm, kind, PromiseBuiltins.capabilityOfReceiver(call, kind.title, kind.method));
    try {
      JsFunction resolve = Conversions.toFunction(realm.get(call.receiver(), string("resolve")));
      Iteration.over(realm, call.argument(0))
          .forEach(
              input ->
                  realm
                      .promises()
                      .gathering(() -> combinator.watch(resolve.call(call.receiver(), input))));
      combinator.countDown();
    } catch (JsException e) {
      combinator.result.reject(realm.thrownBy(e));
    }
    return combinator.result.promise();
  }

  private void watch(Value input) {
    realm.meter().spendOverhead(INPUT_OVERHEAD);
    int index = outcomes.size();
    outcomes.add(null);
    remaining++;
    report();
    Consumer<Value> onFulfilled =
        switch (kind) {
          case ALL -> value -> keep(index, value);
          case ALL_SETTLED -> value -> keep(index, described("fulfilled", "value", value));
          case ANY, RACE -> result::resolve;
        };
    Consumer<Value> onRejected =
        switch (kind) {
          case ANY -> reason -> keep(index, reason);
          case ALL_SETTLED -> reason -> keep(index, described("rejected", "reason", reason));
          case ALL, RACE -> result::reject;
        };
    realm.invoke(
        input,
        Keys.THEN,
        PromiseFunction.consuming(realm, Role.COMBINATOR, callee, onFulfilled)
            .settling(result.promise(), kind == Kind.RACE ? PromiseFunction.NO_INDEX : index),
        PromiseFunction.consuming(realm, Role.COMBINATOR, callee, onRejected));
  }

  private Value described(String status, String key, Value value) {
    JsObject outcome = realm.newObject();
    outcome.put("status", string(status));
    outcome.put(key, value);
    return outcome;
  }

  private void keep(int index, Value outcome) {
    if (outcomes.get(index) == null) {
      outcomes.set(index, outcome);
      kept++;
      countDown();
    }
  }

  private void report() {
    if (result.promise() instanceof JsPromise promise && promise.isWatched()) {
      realm.host().promiseWatcher().gathered(promise, kept, outcomes.size());
    }
  }

  private void countDown() {
    remaining--;
    report();
    if (remaining > 0 || kind == Kind.RACE) {
      return;
    }
    JsArray all = realm.newArray(outcomes.toArray(NO_ARGUMENTS));
    if (kind == Kind.ANY) {
      JsError error = realm.newError(ErrorKind.AGGREGATE, "All promises were rejected");
      error.putHidden("errors", all);
      result.reject(error);
    } else {
      result.resolve(all);
    }
  }
}
