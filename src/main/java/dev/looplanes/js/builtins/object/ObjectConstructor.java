package dev.looplanes.js.builtins.object;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.vm.Builtin.method;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.builtins.collection.CollectionConstructors;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Descriptor;
import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.value.Comparisons;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code Object} and its static methods. */
public final class ObjectConstructor {
  private static final int ITEM_OVERHEAD = 8;
  private static final int SEALED = Property.CONFIGURABLE;
  private static final int FROZEN = Property.CONFIGURABLE | Property.WRITABLE;

  public static final List<Builtin> STATICS =
      List.of(
          method("assign", 2, "sec-object.assign", ObjectConstructor::assign),
          method(
              "getOwnPropertyDescriptor",
              2,
              "sec-object.getownpropertydescriptor",
              call ->
                  Descriptor.describe(
                      call.realm(),
                      subject(call).ownProperty(Conversions.toKey(call.argument(1))))),
          method(
              "getOwnPropertyDescriptors",
              1,
              "sec-object.getownpropertydescriptors",
              ObjectConstructor::descriptors),
          method(
              "getOwnPropertyNames",
              1,
              "sec-object.getownpropertynames",
              call -> keysOfType(call, JsString.class)),
          method(
              "getOwnPropertySymbols",
              1,
              "sec-object.getownpropertysymbols",
              call -> keysOfType(call, JsSymbol.class)),
          method(
              "hasOwn",
              2,
              "sec-object.hasown",
              call -> bool(subject(call).hasOwn(Conversions.toKey(call.argument(1))))),
          method(
              "is",
              2,
              "sec-object.is",
              call -> bool(Comparisons.sameValue(call.argument(0), call.argument(1)))),
          method("preventExtensions", 1, "sec-object.preventextensions", call -> restrict(call, 0)),
          method("seal", 1, "sec-object.seal", call -> restrict(call, SEALED)),
          method("create", 2, "sec-object.create", ObjectConstructor::create),
          method(
              "defineProperties",
              2,
              "sec-object.defineproperties",
              call ->
                  defineAll(
                      call,
                      AbstractOperations.requireObject(
                          call.argument(0), "Object.defineProperties"))),
          method(
              "defineProperty", 3, "sec-object.defineproperty", ObjectConstructor::defineProperty),
          method("freeze", 1, "sec-object.freeze", call -> restrict(call, FROZEN)),
          method(
              "getPrototypeOf",
              1,
              "sec-object.getprototypeof",
              call -> AbstractOperations.orNull(subject(call).prototype())),
          method(
              "setPrototypeOf", 2, "sec-object.setprototypeof", ObjectConstructor::setPrototypeOf),
          method(
              "isExtensible",
              1,
              "sec-object.isextensible",
              call -> bool(call.argument(0) instanceof JsObject object && object.isExtensible())),
          method("isFrozen", 1, "sec-object.isfrozen", call -> isRestricted(call, FROZEN)),
          method("isSealed", 1, "sec-object.issealed", call -> isRestricted(call, SEALED)),
          method(
              "keys",
              1,
              "sec-object.keys",
              call ->
                  call.realm()
                      .newArray(AbstractOperations.enumerableKeys(call.realm(), subject(call)))),
          method("entries", 1, "sec-object.entries", call -> list(call, IterationKind.ENTRIES)),
          method("fromEntries", 1, "sec-object.fromentries", ObjectConstructor::fromEntries),
          method("values", 1, "sec-object.values", call -> list(call, IterationKind.VALUES)),
          method("groupBy", 2, "sec-object.groupby", ObjectConstructor::groupBy));

  private ObjectConstructor() {}

  public static Value construct(Call call) {
    JsObject prototype = AbstractOperations.prototypeFor(call, Intrinsic.OBJECT);
    return call.argument(0).isNullish() || prototype != call.realm().prototype(Intrinsic.OBJECT)
        ? new JsObject(prototype)
        : subject(call);
  }

  private static JsObject subject(Call call) {
    return call.realm().toObject(call.argument(0));
  }

  private static Value assign(Call call) {
    JsObject target = subject(call);
    for (Value argument : call.argumentsFrom(1)) {
      if (!argument.isNullish()) {
        JsObject source = call.realm().toObject(argument);
        for (PropertyKey key : AbstractOperations.ownKeys(call.realm(), source)) {
          if (source.hasEnumerable(key)) {
            target.set(key, source.get(key));
          }
        }
      }
    }
    return target;
  }

  private static Value descriptors(Call call) {
    JsObject source = subject(call);
    List<PropertyKey> keys = AbstractOperations.ownKeys(call.realm(), source);
    AbstractOperations.reserve(keys.size() * 12L);
    JsObject result = call.realm().newObject();
    keys.forEach(
        key -> result.put(key, Descriptor.describe(call.realm(), source.ownProperty(key))));
    return result;
  }

  private static Value keysOfType(Call call, Class<? extends PropertyKey> type) {
    List<PropertyKey> keys = AbstractOperations.ownKeys(call.realm(), subject(call));
    keys.removeIf(key -> !type.isInstance(key));
    return call.realm().newArray(keys);
  }

  private static Value list(Call call, IterationKind kind) {
    JsObject source = subject(call);
    List<Value> items = new ArrayList<>();
    for (PropertyKey key : AbstractOperations.ownKeys(call.realm(), source)) {
      call.realm().meter().spendOverhead(ITEM_OVERHEAD);
      if (key instanceof JsString && source.hasEnumerable(key)) {
        items.add(
            kind == IterationKind.ENTRIES
                ? call.realm().newArray(key, source.get(key))
                : source.get(key));
      }
    }
    return call.realm().newArray(items);
  }

  private static Value restrict(Call call, int attributes) {
    if (call.argument(0) instanceof JsObject object) {
      List<PropertyKey> keys =
          attributes == 0 ? List.of() : AbstractOperations.ownKeys(call.realm(), object);
      object.preventExtensions();
      keys.forEach(
          key -> object.define(key, requireNonNull(object.ownProperty(key)).without(attributes)));
    }
    return call.argument(0);
  }

  private static Value isRestricted(Call call, int attributes) {
    return bool(
        !(call.argument(0) instanceof JsObject object)
            || (!object.isExtensible()
                && AbstractOperations.ownKeys(call.realm(), object).stream()
                    .map(key -> requireNonNull(object.ownProperty(key)))
                    .noneMatch(
                        property ->
                            property.isConfigurable()
                                || (attributes == FROZEN && property.isWritable()))));
  }

  private static Value create(Call call) {
    JsObject object = new JsObject(toPrototype(call.argument(0)));
    return call.argument(1).isUndefined() ? object : defineAll(call, object);
  }

  private static Value defineProperty(Call call) {
    JsObject target = AbstractOperations.requireObject(call.argument(0), "Object.defineProperty");
    PropertyKey key = Conversions.toKey(call.argument(1));
    Descriptor.read(call.argument(2)).defineOrThrow(target, key);
    return target;
  }

  private static Value defineAll(Call call, JsObject target) {
    JsObject source = call.realm().toObject(call.argument(1));
    Map<PropertyKey, Descriptor> descriptors = new LinkedHashMap<>();
    for (PropertyKey key : AbstractOperations.ownKeys(call.realm(), source)) {
      if (source.hasEnumerable(key)) {
        descriptors.put(key, Descriptor.read(source.get(key)));
      }
    }
    descriptors.forEach((key, descriptor) -> descriptor.defineOrThrow(target, key));
    return target;
  }

  private static Value setPrototypeOf(Call call) {
    if (call.argument(0).isNullish()) {
      throw JsException.typeError("Object.setPrototypeOf called on null or undefined");
    }
    JsObject prototype = toPrototype(call.argument(1));
    if (call.argument(0) instanceof JsObject object) {
      setPrototypeOrThrow(call.realm(), object, prototype);
    }
    return call.argument(0);
  }

  static @Nullable JsObject toPrototype(Value value) {
    if (value instanceof JsObject object) {
      return object;
    }
    if (value != NULL) {
      throw JsException.typeError("Object prototype may only be an Object or null: " + value);
    }
    return null;
  }

  static void setPrototypeOrThrow(Realm realm, JsObject object, @Nullable JsObject prototype) {
    if (trySetPrototype(realm, object, prototype)) {
      return;
    }
    if (object == realm.prototype(Intrinsic.OBJECT)) {
      throw JsException.typeError(
          "Immutable prototype object 'Object.prototype' cannot have their prototype set");
    }
    throw JsException.typeError(
        object.isExtensible()
            ? "Cyclic __proto__ value"
            : Wording.plain(object) + " is not extensible");
  }

  static boolean trySetPrototype(Realm realm, JsObject object, @Nullable JsObject prototype) {
    if (prototype == object.prototype()) {
      return true;
    }
    if (!object.isExtensible()
        || object == realm.prototype(Intrinsic.OBJECT)
        || AbstractOperations.isInChain(realm, object, prototype)) {
      return false;
    }
    object.setPrototype(prototype);
    return true;
  }

  private static Value fromEntries(Call call) {
    if (call.argument(0).isNullish()) {
      throw JsException.typeError("undefined is not iterable");
    }
    JsObject result = call.realm().newObject();
    return CollectionConstructors.fillWithEntries(
        call, result, (key, value) -> result.put(Conversions.toKey(key), value));
  }

  private static Value groupBy(Call call) {
    JsObject result = new JsObject(null);
    CollectionConstructors.group(call, "Object.groupBy", Conversions::toKey).forEach(result::put);
    return result;
  }
}
