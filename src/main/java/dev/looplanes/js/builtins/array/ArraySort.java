package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Edition;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A stable sort. For a short array the comparator gets the pairs that V8 gives it, in V8's order,
 * which a program that prints them or answers inconsistently can tell.
 */
final class ArraySort {
  private static final int SHORTEST_MERGED = 64;
  private static final int COMPARISON_COST = 10;

  private final Realm realm;
  private final @Nullable JsFunction comparator;
  private final Value[] items;
  private final IdentityHashMap<Value, String> numberTexts = new IdentityHashMap<>();

  private ArraySort(Realm realm, @Nullable JsFunction comparator, List<Value> elements) {
    this.realm = realm;
    this.comparator = comparator;
    Value[] defined = new Value[elements.size()];
    int count = 0;
    for (Value element : elements) {
      realm.meter().spendOverhead(2);
      if (!element.isUndefined()) {
        defined[count++] = element;
      }
    }
    this.items = count == defined.length ? defined : Arrays.copyOf(defined, count);
  }

  static Value sort(Call call) {
    JsFunction comparator = comparatorOf(call);
    ArrayLike array = ArrayLike.of(call);
    List<Value> elements = new ArrayList<>();
    for (long index = 0; index < array.length(); index++) {
      Value element = array.find(index);
      if (element != null) {
        elements.add(element);
      }
    }
    Value[] sorted = sorted(call.realm(), comparator, elements);
    if (array.length() > 1) {
      for (long index = 0; index < array.length(); index++) {
        array.set(index, index < sorted.length ? sorted[(int) index] : null);
      }
    }
    return array.object();
  }

  static Value toSorted(Call call) {
    return call.realm()
        .newArray(sorted(call.realm(), comparatorOf(call), ArrayLike.of(call).toList()));
  }

  private static @Nullable JsFunction comparatorOf(Call call) {
    Value given = call.argument(0);
    if (!given.isUndefined() && !(given instanceof JsFunction)) {
      throw JsException.typeError(
          "The comparison function must be either a function or undefined: "
              + Wording.plain(given));
    }
    return AbstractOperations.optionalFunction(given);
  }

  private static Value[] sorted(
      Realm realm, @Nullable JsFunction comparator, List<Value> elements) {
    realm.charge(elements.size());
    ArraySort sort = new ArraySort(realm, comparator, elements);
    sort.sortAll();
    Value[] result = Arrays.copyOf(sort.items, elements.size());
    Arrays.fill(result, sort.items.length, result.length, UNDEFINED);
    return result;
  }

  private boolean precedes(Value a, Value b) {
    realm.meter().spend(COMPARISON_COST);
    if (comparator != null) {
      return Conversions.toNumber(comparator.call(UNDEFINED, a, b)) < 0;
    }
    String left = textOf(a);
    String right = textOf(b);
    realm.meter().spend(COMPARISON_COST + Math.min(left.length(), right.length()) / 8L);
    return left.compareTo(right) < 0;
  }

  /** Spelling a number takes far longer than comparing two texts. */
  private String textOf(Value item) {
    AbstractOperations.reserve(numberTexts.size() * 2L);
    return item instanceof JsNumber
        ? numberTexts.computeIfAbsent(item, Value::toString)
        : Conversions.toText(item);
  }

  private void sortAll() {
    int length = items.length;
    switch (comparator == null ? Edition.Sort.FROM_THE_FIRST_RUN : realm.edition().sortOf(length)) {
      case FROM_THE_FIRST_RUN -> sortRange(0, length);
      case BINARY_INSERTION -> IntStream.range(1, length).forEach(next -> insert(0, next));
      case LINEAR_INSERTION -> IntStream.range(1, length).forEach(this::sink);
    }
  }

  /** Moves an item down past each one that the comparator puts after it. */
  private void sink(int index) {
    JsFunction compare = Objects.requireNonNull(comparator);
    Value item = items[index];
    for (int at = index;
        at > 0 && Conversions.toNumber(compare.call(UNDEFINED, items[at - 1], item)) > 0;
        at--) {
      items[at] = items[at - 1];
      items[at - 1] = item;
    }
  }

  private void sortRange(int from, int to) {
    int ordered = to - from < 2 ? to : orderFirstRun(from, to);
    if (to - from < SHORTEST_MERGED) {
      for (int next = ordered; next < to; next++) {
        insert(from, next);
      }
    } else if (ordered < to) {
      int middle = (from + to) >>> 1;
      sortRange(from, middle);
      sortRange(middle, to);
      merge(from, middle, to);
    }
  }

  /** Finds where the first run ends, and turns it round if it descends. */
  private int orderFirstRun(int from, int to) {
    boolean descends = precedes(items[from + 1], items[from]);
    int end = from + 2;
    while (end < to && precedes(items[end], items[end - 1]) == descends) {
      end++;
    }
    if (descends) {
      Collections.reverse(Arrays.asList(items).subList(from, end));
    }
    return end;
  }

  private void insert(int from, int index) {
    Value item = items[index];
    int low = from;
    int high = index;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (precedes(item, items[middle])) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    System.arraycopy(items, low, items, low + 1, index - low);
    items[low] = item;
  }

  private void merge(int from, int middle, int to) {
    Value[] left = Arrays.copyOfRange(items, from, middle);
    int taken = 0;
    int right = middle;
    for (int free = from; taken < left.length; free++) {
      items[free] =
          right < to && precedes(items[right], left[taken]) ? items[right++] : left[taken++];
    }
  }
}
