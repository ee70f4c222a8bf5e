package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The array methods that make a new array without calling the program back. */
final class ArrayCopies {
  private ArrayCopies() {}

  static Value slice(Call call) {
    ArrayLike array = ArrayLike.of(call);
    long start = array.index(call.argument(0), 0);
    return range(
        call.realm(), array, start, Math.max(start, array.index(call.argument(1), array.length())));
  }

  static JsObject range(Realm realm, ArrayLike array, long start, long end) {
    JsObject result = ArrayConstructor.speciesOf(realm, array.object(), end - start);
    array.copyTo(result, 0, start, end);
    ArrayConstructor.setLength(result, end - start);
    return result;
  }

  static Value concat(Call call) {
    Realm realm = call.realm();
    JsObject first =
        realm.toObject(AbstractOperations.requireReceiver(call, "Array.prototype.concat"));
    JsObject result = ArrayConstructor.speciesOf(realm, first, 0);
    long length = 0;
    for (int i = -1; i < call.count(); i++) {
      Value item = i < 0 ? first : call.argument(i);
      if (item instanceof JsObject object && isSpreadable(object)) {
        ArrayLike part = new ArrayLike(realm, object);
        part.copyTo(result, length, 0, part.length());
        length += part.length();
      } else {
        AbstractOperations.createElement(result, length++, item);
      }
    }
    ArrayConstructor.setLength(result, length);
    return result;
  }

  private static boolean isSpreadable(JsObject object) {
    Value wish = object.get(JsSymbol.IS_CONCAT_SPREADABLE);
    return wish.isUndefined() ? object instanceof JsArray : wish.isTruthy();
  }

  static Value flat(Call call) {
    ArrayLike array = ArrayLike.of(call);
    double depth = call.argument(0).isUndefined() ? 1 : Conversions.toInteger(call.argument(0));
    JsObject result = ArrayConstructor.speciesOf(call.realm(), array.object(), 0);
    appendElements(call.realm(), result, 0, array, depth);
    return result;
  }

  /** Stores the item, or down to the given depth its elements, and gives the next free index. */
  static long appendFlattened(Realm realm, JsObject target, long at, Value item, double depth) {
    realm.charge(1);
    if (depth > 0 && item instanceof JsArray inner) {
      return realm.nested(
          () -> appendElements(realm, target, at, new ArrayLike(realm, inner), depth - 1));
    }
    AbstractOperations.createElement(target, at, item);
    return at + 1;
  }

  private static long appendElements(
      Realm realm, JsObject target, long at, ArrayLike source, double depth) {
    long next = at;
    for (long index = 0; index < source.length(); index++) {
      Value element = source.find(index);
      if (element != null) {
        next = appendFlattened(realm, target, next, element, depth);
      }
    }
    return next;
  }

  static Value toReversed(Call call) {
    List<Value> elements = ArrayLike.of(call).toList();
    Collections.reverse(elements);
    return call.realm().newArray(elements);
  }

  static Value toSpliced(Call call) {
    ArrayLike array = ArrayLike.of(call);
    long start = array.index(call.argument(0), 0);
    long end = start + ArrayEdits.countToRemove(call, array.length() - start);
    List<Value> elements = array.toList();
    elements.subList((int) start, (int) end).clear();
    elements.addAll((int) start, Arrays.asList(call.argumentsFrom(2)));
    return call.realm().newArray(elements);
  }

  static Value with(Call call) {
    ArrayLike array = ArrayLike.of(call);
    Value wanted = number(Conversions.toInteger(call.argument(0)));
    long index = ArrayQueries.indexAt(wanted, array.length());
    if (index < 0) {
      throw JsException.rangeError("Invalid index : " + wanted);
    }
    List<Value> elements = array.toList();
    elements.set((int) index, call.argument(1));
    return call.realm().newArray(elements);
  }
}
