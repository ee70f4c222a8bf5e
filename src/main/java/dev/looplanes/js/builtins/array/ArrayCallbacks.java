package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.util.function.Predicate;

/** The array methods that call the program for each element. An instance is one such call. */
final class ArrayCallbacks {
  /** Told each element and the callback's answer for it. */
  private interface Collector {
    /** Gives the next free index of the result. */
    long accept(JsObject result, long free, long index, Value element, Value answer);
  }

  private final Realm realm;
  private final ArrayLike array;
  private final JsFunction callback;
  private final Value receiver;

  private ArrayCallbacks(Call call, String method) {
    realm = call.realm();
    array = ArrayLike.of(call, method);
    callback = call.functionAt(0);
    receiver = call.argument(1);
  }

  private Value ask(Value element, long index) {
    realm.charge(1);
    return callback.call(receiver, element, number((double) index), array.object());
  }

  static Value forEach(Call call) {
    new ArrayCallbacks(call, "forEach").visitUntil(answer -> false);
    return UNDEFINED;
  }

  static boolean anyAnswers(Call call, String method, boolean truth) {
    return new ArrayCallbacks(call, method).visitUntil(answer -> answer.isTruthy() == truth);
  }

  private boolean visitUntil(Predicate<Value> stops) {
    for (long index = 0; index < array.length(); index++) {
      Value element = array.find(index);
      if (element != null && stops.test(ask(element, index))) {
        return true;
      }
    }
    return false;
  }

  static Value find(Call call, String method, boolean forwards, IterationKind wanted) {
    ArrayCallbacks search = new ArrayCallbacks(call, method);
    long length = search.array.length();
    for (long step = 0; step < length; step++) {
      long index = forwards ? step : length - 1 - step;
      Value element = search.array.get(index);
      if (search.ask(element, index).isTruthy()) {
        return wanted == IterationKind.KEYS ? number((double) index) : element;
      }
    }
    return wanted == IterationKind.KEYS ? number(-1) : UNDEFINED;
  }

  static Value map(Call call) {
    ArrayCallbacks mapping = new ArrayCallbacks(call, "map");
    return mapping.collect(
        mapping.array.length(),
        (result, free, index, element, answer) -> {
          AbstractOperations.createElement(result, index, answer);
          return index + 1;
        });
  }

  static Value filter(Call call) {
    return new ArrayCallbacks(call, "filter")
        .collect(
            0,
            (result, free, index, element, answer) ->
                answer.isTruthy()
                    ? ArrayCopies.appendFlattened(call.realm(), result, free, element, 0)
                    : free);
  }

  static Value flatMap(Call call) {

    return new ArrayCallbacks(call, "flatMap")
        .collect(
            0,
            (result, free, index, element, answer) ->
                ArrayCopies.appendFlattened(call.realm(), result, free, answer, 1));
  }

  private JsObject collect(long initialLength, Collector collector) {
    JsObject result = ArrayConstructor.speciesOf(realm, array.object(), initialLength);
    return WorkInProgress.holding(
        realm,
        result,
        () -> {
          long free = 0;
          for (long index = 0; index < array.length(); index++) {
            Value element = array.find(index);
            if (element != null) {
              free = collector.accept(result, free, index, element, ask(element, index));
            }
          }
          return result;
        });
  }

  static Value reduce(Call call, String method, boolean forwards) {
    ArrayLike array = ArrayLike.of(call, method);
    JsFunction reducer = call.functionAt(0);
    Value total = call.count() > 1 ? call.argument(1) : null;
    for (long step = 0; step < array.length(); step++) {
      long index = forwards ? step : array.length() - 1 - step;
      Value element = array.find(index);
      if (element != null) {
        call.realm().charge(1);
        total =
            total == null
                ? element
                : reducer.call(UNDEFINED, total, element, number((double) index), array.object());
      }
    }
    if (total == null) {
      throw JsException.typeError("Reduce of empty array with no initial value");
    }
    return total;
  }
}
