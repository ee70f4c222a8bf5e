package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;

/** The array methods that change their receiver. */
final class ArrayEdits {
  private ArrayEdits() {}

  static Value push(Call call) {
    if (call.count() == 1
        && call.receiver() instanceof JsArray array
        && array.trySetPlain(array.length(), call.argument(0))) {
      return number((double) array.length());
    }
    ArrayLike array = ArrayLike.of(call);
    return replace(array, array.length(), 0, call.argumentsFrom(0));
  }

  static Value unshift(Call call) {
    return replace(ArrayLike.of(call), 0, 0, call.argumentsFrom(0));
  }

  static Value pop(Call call) {
    if (call.receiver() instanceof JsArray array && array.isSimple() && array.length() > 0) {
      Value last = array.getIndex(array.length() - 1);
      array.setLength(array.length() - 1);
      return last;
    }
    ArrayLike array = ArrayLike.of(call);
    return removeAt(array, array.length() - 1);
  }

  static Value shift(Call call) {
    return call.receiver() instanceof JsArray array && array.isSimple() && array.length() > 0
        ? array.shift()
        : removeAt(ArrayLike.of(call), 0);
  }

  private static Value removeAt(ArrayLike array, long index) {
    if (array.length() == 0) {
      array.setLength(0);
      return UNDEFINED;
    }
    Value removed = array.get(index);
    replace(array, index, 1, NO_ARGUMENTS);
    return removed;
  }

  static Value splice(Call call) {
    ArrayLike array = ArrayLike.of(call);
    long start = array.index(call.argument(0), 0);
    long count = countToRemove(call, array.length() - start);
    JsObject removed = ArrayCopies.range(call.realm(), array, start, start + count);
    replace(array, start, count, call.argumentsFrom(2));
    return removed;
  }

  static long countToRemove(Call call, long available) {
    return switch (call.count()) {
      case 0 -> 0;
      case 1 -> available;
      default -> Math.min(Conversions.toLength(call.argument(1)), available);
    };
  }

  /** Gives the new length. */
  private static Value replace(ArrayLike array, long start, long count, Value[] items) {
    long length = array.length() - count + items.length;
    if (length > Conversions.MAX_SAFE_INTEGER) {
      throw JsException.typeError("Invalid array length");
    }
    array.move(start + count, start + items.length, array.length() - start - count);
    // Shortening a simple array drops its tail by itself.
    if (!(array.object() instanceof JsArray real && real.isSimple())) {
      for (long index = array.length() - 1; index >= length; index--) {
        array.set(index, null);
      }
    }
    for (int i = 0; i < items.length; i++) {
      array.set(start + i, items[i]);
    }
    array.setLength(length);
    return number((double) length);
  }

  static Value fill(Call call) {
    ArrayLike array = ArrayLike.of(call);
    long start = array.index(call.argument(1), 0);
    long end = array.index(call.argument(2), array.length());
    for (long index = start; index < end; index++) {
      array.set(index, call.argument(0));
    }
    return array.object();
  }

  static Value copyWithin(Call call) {
    ArrayLike array = ArrayLike.of(call);
    long to = array.index(call.argument(0), 0);
    long from = array.index(call.argument(1), 0);
    array.move(
        from,
        to,
        Math.min(array.index(call.argument(2), array.length()) - from, array.length() - to));
    return array.object();
  }

  static Value reverse(Call call) {
    ArrayLike array = ArrayLike.of(call);
    for (long low = 0, high = array.length() - 1; low < high; low++, high--) {
      Value lower = array.find(low);
      array.set(low, array.find(high));
      array.set(high, lower);
    }
    return array.object();
  }
}
