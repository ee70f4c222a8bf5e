package dev.looplanes.js.builtins.collection;

import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.builtins.iterator.IteratorBuiltins;
import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Iteration;
import dev.looplanes.js.vm.Realm;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One operation on a Set and anything that has a size, {@code has} and {@code keys}. */
final class SetAlgebra {
  private final Realm realm;
  private final JsSet set;
  private final JsObject other;
  private final double otherSize;
  private final JsFunction has;
  private final JsFunction keys;
  private final JsSet result;

  SetAlgebra(Call call, String method) {
    realm = call.realm();
    set = call.receiverAs(JsSet.class, method);
    if (!(call.argument(0) instanceof JsObject operand)) {
      throw JsException.typeError(method + " argument must be an object");
    }
    other = operand;
    double size = Conversions.toNumber(other.get("size"));
    if (Double.isNaN(size)) {
      throw JsException.typeError("The .size property is NaN");
    }
    otherSize = Conversions.toInteger(number(size));
    if (otherSize < 0) {
      throw JsException.rangeError("'" + number(otherSize) + "' is an invalid size");
    }
    has = Conversions.toFunction(other.get("has"));
    keys = Conversions.toFunction(other.get("keys"));
    result = new JsSet(realm.prototype(Intrinsic.SET));
  }

  Value union() {
    forEachOwn(result::add);
    forEachOther(result::add);
    return result;
  }

  Value intersection() {
    if (set.size() <= otherSize) {
      forEachOwn(member -> include(member, otherHas(member)));
    } else {
      forEachOther(member -> include(member, set.contains(member)));
    }
    return result;
  }

  Value difference() {
    if (set.size() <= otherSize) {
      forEachOwn(member -> include(member, !otherHas(member)));
    } else {
      forEachOwn(result::add);
      forEachOther(result::remove);
    }
    return result;
  }

  Value symmetricDifference() {
    forEachOwn(result::add);
    forEachOther(member -> include(member, !set.contains(member)));
    return result;
  }

  Value isSubset() {
    return bool(set.size() <= otherSize && allOwn(this::otherHas));
  }

  Value isSuperset() {
    return bool(set.size() >= otherSize && allOther(set::contains));
  }

  Value isDisjoint() {
    return bool(
        set.size() <= otherSize
            ? allOwn(member -> !otherHas(member))
            : allOther(member -> !set.contains(member)));
  }

  private void include(Value member, boolean included) {
    if (included) {
      result.add(member);
    } else {
      result.remove(member);
    }
  }

  private boolean otherHas(Value member) {
    return has.call(other, member).isTruthy();
  }

  private void forEachOwn(Consumer<Value> action) {
    allOwn(always(action));
  }

  private void forEachOther(Consumer<Value> action) {
    allOther(always(action));
  }

  private static Predicate<Value> always(Consumer<Value> action) {
    return member -> {
      action.accept(member);
      return true;
    };
  }

  private boolean allOwn(Predicate<Value> test) {
    return all(new CollectionIterator(realm, set, IterationKind.VALUES), test);
  }

  private boolean allOther(Predicate<Value> test) {
    return all(keys.call(other), test);
  }

  private boolean all(Value iterator, Predicate<Value> test) {
    return WorkInProgress.holding(
        realm,
        result,
        () ->
            IteratorBuiltins.findFirst(
                    new Iteration(realm, iterator),
                    (member, index) -> {
                      realm.charge(JsCollection.ENTRY_COST);
                      return !test.test(member);
                    })
                == null);
  }
}
