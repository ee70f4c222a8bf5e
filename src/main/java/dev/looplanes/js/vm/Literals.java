package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.NULL;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArguments;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.meter.Meter;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** Builds the objects and arrays that the program writes out. */
final class Literals {
  private final Realm realm;

  /** By the identity of a constant, which is what tells sites apart across functions. */
  private final IdentityHashMap<Value, JsArray> templates = new IdentityHashMap<>();

  Literals(Realm realm) {
    this.realm = realm;
  }

  JsObject newObject() {
    realm.meter().spend(8, Meter.BYTES_PER_OBJECT);
    return realm.newObject();
  }

  JsArray rest(Value[] values, int from) {
    realm.charge(values.length + 2L);
    return realm.newArray(
        from < values.length ? Arrays.copyOfRange(values, from, values.length) : NO_ARGUMENTS);
  }

  JsObject arguments(Value[] values) {
    realm.charge(values.length * 3L + 6);
    return new JsArguments(
        realm.prototype(Intrinsic.OBJECT),
        values,
        realm.prototype(Intrinsic.ARRAY).get(JsSymbol.ITERATOR));
  }

  static Value tie(JsArguments arguments, Value index, Cell parameter) {
    arguments.tie(
        Conversions.toKey(index),
        () -> requireNonNull(parameter.value),
        value -> parameter.value = value);
    return arguments;
  }

  Value append(JsArray array, Value value) {
    realm.meter().allocate(Meter.BYTES_PER_ITEM);
    array.push(value);
    return array;
  }

  Value appendHole(JsArray array) {
    array.setLength(array.length() + 1);
    return array;
  }

  Value appendAll(JsArray array, Iteration values) {
    values.forEach(array::push);
    return array;
  }

  Value define(JsObject object, PropertyKey key, Value value) {
    realm.charge(2);
    object.put(key, value);
    return object;
  }

  Value copy(JsObject target, Value source, Value excluded) {
    if (source.isNullish()) {
      return target;
    }
    JsObject from = realm.toObject(source);
    List<PropertyKey> keys = from.ownKeys();
    for (int i = 0; excluded instanceof JsArray names && i < names.length(); i++) {
      keys.remove((PropertyKey) names.getIndex(i));
    }
    realm.charge(keys.size() * 4L);
    for (PropertyKey key : keys) {
      if (from.hasEnumerable(key)) {
        target.put(key, from.get(key));
      }
    }
    return target;
  }

  static Value setPrototype(JsObject object, Value prototype) {
    if (prototype instanceof JsObject || prototype == NULL) {
      object.setPrototype(prototype instanceof JsObject parent ? parent : null);
    }
    return object;
  }

  JsArray template(JsArray cooked, JsArray raw, Value site) {
    return templates.computeIfAbsent(
        site,
        first -> {
          cooked.putHidden("raw", freeze(raw));
          return freeze(cooked);
        });
  }

  private static JsArray freeze(JsArray array) {
    for (PropertyKey key : array.ownKeys()) {
      array.define(key, requireNonNull(array.ownProperty(key)).without(Property.HIDDEN));
    }
    array.preventExtensions();
    return array;
  }
}
