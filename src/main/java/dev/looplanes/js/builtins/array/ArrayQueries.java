package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.object.ObjectPrototype;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.Comparisons;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.util.Set;
import java.util.function.Function;

/** The array methods that search or print. */
public final class ArrayQueries {
  private static final int COMPARISON_OVERHEAD = 2;

  private ArrayQueries() {}

  static Value at(Call call) {
    ArrayLike array = ArrayLike.of(call);
    long index = indexAt(call.argument(0), array.length());
    return index < 0 ? UNDEFINED : array.get(index);
  }

  /** Counts from the end if negative; -1 if outside. */
  public static long indexAt(Value relative, long length) {
    double wanted = Conversions.toInteger(relative);
    double index = wanted < 0 ? length + wanted : wanted;
    return index >= 0 && index < length ? (long) index : -1;
  }

  static Value includes(Call call) {
    ArrayLike array = ArrayLike.of(call, "includes");
    for (long index = array.index(call.argument(1), 0); index < array.length(); index++) {
      call.realm().meter().spendOverhead(COMPARISON_OVERHEAD);
      if (call.argument(0).equals(array.get(index))) {
        return TRUE;
      }
    }
    return FALSE;
  }

  static Value indexOf(Call call) {
    ArrayLike array = ArrayLike.of(call, "indexOf");
    return search(array, call.argument(0), array.index(call.argument(1), 0), 1);
  }

  static Value lastIndexOf(Call call) {
    ArrayLike array = ArrayLike.of(call);
    double from = call.count() > 1 ? Conversions.toInteger(call.argument(1)) : -1;
    return search(
        array,
        call.argument(0),
        (long) (from < 0 ? array.length() + from : Math.min(from, array.length() - 1.0)),
        -1);
  }

  private static Value search(ArrayLike array, Value wanted, long from, int step) {
    for (long index = from; index >= 0 && index < array.length(); index += step) {
      Value element = array.find(index);
      if (element != null && Comparisons.strictlyEqual(wanted, element)) {
        return number((double) index);
      }
    }
    return number(-1);
  }

  static Value toText(Call call) {
    JsObject array = call.realm().toObject(call.receiver());
    return array.get("join") instanceof JsFunction join
        ? join.call(array)
        : ObjectPrototype.toText(call);
  }

  static Value toLocaleString(Call call) {
    return join(
        call,
        ",",
        element -> call.realm().invoke(element, string("toLocaleString"), call.argumentsFrom(0)));
  }

  static Value join(Call call) {
    return join(call, Texts.orElse(call.argument(0), ","), element -> element);
  }

  private static Value join(Call call, String separator, Function<Value, Value> display) {
    Realm realm = call.realm();
    ArrayLike array = ArrayLike.of(call);
    Texts.checkLength((array.length() - 1.0) * separator.length());
    Set<JsObject> beingJoined = WorkInProgress.beingJoined(realm);
    if (!beingJoined.add(array.object())) {
      return string("");
    }
    try {
      StringBuilder text = new StringBuilder();
      for (long index = 0; index < array.length(); index++) {
        Texts.append(realm, text, index == 0 ? "" : separator);
        Value element = array.get(index);
        realm.meter().spend(10);
        Texts.append(
            realm, text, element.isNullish() ? "" : Conversions.toText(display.apply(element)));
      }
      return string(text.toString());
    } finally {
      beingJoined.remove(array.object());
    }
  }
}
