package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.iterator.IteratorBuiltins;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Iteration;
import dev.looplanes.js.vm.Realm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Array}, its static methods, and how its methods make their results. */
public final class ArrayConstructor {
  public static final List<Builtin> STATICS =
      List.of(
          method(
              "isArray", 1, "sec-array.isarray", call -> bool(call.argument(0) instanceof JsArray)),
          method("from", 1, "sec-array.from", ArrayConstructor::from),
          Builtin.unsupportedMethod("Array", "fromAsync"),
          method("of", 0, "sec-array.of", ArrayConstructor::of),
          AbstractOperations.species("sec-get-array-%symbol.species%"));

  private ArrayConstructor() {}

  public static Value construct(Call call) {
    JsObject prototype = AbstractOperations.prototypeFor(call, Intrinsic.ARRAY);
    if (call.count() != 1 || !(call.argument(0) instanceof JsNumber length)) {
      return new JsArray(prototype, call.argumentsFrom(0));
    }
    JsArray array = new JsArray(prototype, NO_ARGUMENTS);
    array.setLength(JsArray.toLength(length));
    return array;
  }

  public static JsArray withLength(Realm realm, long length) {
    JsArray array = realm.newArray();
    array.setLength(JsArray.toLength(number((double) length)));
    return array;
  }

  /** An empty result of the class that the original asks for. */
  static JsObject speciesOf(Realm realm, JsObject original, long length) {
    Value species = original instanceof JsArray ? original.get(Keys.CONSTRUCTOR) : UNDEFINED;
    if (species instanceof JsObject constructor) {
      species = constructor.get(JsSymbol.SPECIES);
      species = species.isNullish() ? UNDEFINED : species;
    }
    if (!species.isUndefined() && AbstractOperations.asConstructor(species) == null) {
      throw JsException.typeError("object.constructor[Symbol.species] is not a constructor");
    }
    return instanceOf(realm, species, length);
  }

  private static JsObject instanceOf(Realm realm, Value type, long length) {
    JsFunction constructor = AbstractOperations.asConstructor(type);
    return constructor == null
        ? withLength(realm, length)
        : constructor.construct(constructor, number((double) length));
  }

  static void setLength(JsObject target, long length) {
    target.set(Keys.LENGTH, number((double) length));
  }

  private static Value of(Call call) {
    JsObject result = instanceOf(call.realm(), call.receiver(), call.count());
    for (int i = 0; i < call.count(); i++) {
      AbstractOperations.createElement(result, i, call.argument(i));
    }
    setLength(result, call.count());
    return result;
  }

  private static Value from(Call call) {
    Realm realm = call.realm();
    Value items = call.argument(0);
    JsFunction mapper = AbstractOperations.optionalFunction(call.argument(1));
    JsFunction makeIterator =
        items.isNullish() ? null : AbstractOperations.methodOf(realm, items, JsSymbol.ITERATOR);
    if (makeIterator != null || items.isNullish()) {
      JsFunction constructor = AbstractOperations.asConstructor(call.receiver());
      JsObject result = constructor == null ? realm.newArray() : constructor.construct(constructor);
      Iteration iteration =
          makeIterator == null
              ? Iteration.over(realm, items)
              : new Iteration(realm, makeIterator.call(items));
      setLength(
          result,
          WorkInProgress.holding(
              realm,
              result,
              () ->
                  IteratorBuiltins.forEachIndexed(
                      iteration,
                      (item, index) ->
                          AbstractOperations.createElement(
                              result, index, mapped(call, mapper, item, index)))));
      return result;
    }
    JsObject source = realm.toObject(items);
    long length = Conversions.lengthOf(source);
    JsObject result = instanceOf(realm, call.receiver(), length);
    return WorkInProgress.holding(
        realm,
        result,
        () -> {
          for (long index = 0; index < length; index++) {
            realm.charge(1);
            AbstractOperations.createElement(
                result, index, mapped(call, mapper, source.getIndex(index), index));
          }
          setLength(result, length);
          return result;
        });
  }

  private static Value mapped(Call call, @Nullable JsFunction mapper, Value item, long index) {
    return mapper == null ? item : mapper.call(call.argument(2), item, number((double) index));
  }
}
