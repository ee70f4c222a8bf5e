package dev.looplanes.js.builtins.support;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.JsWrapper;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The specification's abstract operations that several families use. */
public final class AbstractOperations {
  /** V8 passes arguments on its stack, which holds about this many. */
  private static final int MOST_ARGUMENTS = 125_000;

  /** How many items a key is charged as: it is text, made on demand for an index. */
  private static final int KEY_COST = 3;

  private static final int MOST_RESERVED = 4_000_000;

  private AbstractOperations() {}

  public static JsObject requireObject(Value value, String method) {
    if (value instanceof JsObject object) {
      return object;
    }
    throw JsException.typeError(method + " called on non-object");
  }

  public static Value requireReceiver(Call call, String method) {
    if (call.receiver().isNullish()) {
      throw JsException.typeError(method + " called on null or undefined");
    }
    return call.receiver();
  }

  public static void requireNew(Call call, String constructor) {
    if (call.newTarget() == null) {
      throw JsException.typeError("Constructor " + constructor + " requires 'new'");
    }
  }

  /** The receiver's primitive, bare or wrapped. */
  public static <T extends Value> T primitiveReceiver(
      Call call, Class<T> type, String owner, String method) {
    Value value =
        call.receiver() instanceof JsWrapper wrapper ? wrapper.primitive() : call.receiver();
    if (!type.isInstance(value)) {
      throw JsException.typeError(
          owner + ".prototype." + method + " requires that 'this' be a " + owner);
    }
    return type.cast(value);
  }

  /** The primitive for a plain call, and its wrapper under {@code new}. */
  public static Value wrapIfConstructing(Call call, Intrinsic prototype, Value primitive) {
    return call.newTarget() == null
        ? primitive
        : new JsWrapper(prototypeFor(call, prototype), primitive);
  }

  public static JsObject prototypeFor(Call call, Intrinsic fallback) {
    return call.prototypeOr(call.realm().prototype(fallback));
  }

  public static @Nullable JsFunction methodOf(Realm realm, Value base, PropertyKey key) {
    Value method = realm.get(base, key);
    return method.isNullish() ? null : Conversions.toFunction(method);
  }

  /** What was read from the owner under that key, which must be a function. */
  public static JsFunction requireMethod(JsObject owner, PropertyKey key, Value found) {
    if (found instanceof JsFunction function) {
      return function;
    }
    throw JsException.typeError(
        "'"
            + Wording.plain(found)
            + "' returned for property '"
            + key
            + "' of object '"
            + Wording.plain(owner)
            + "' is not a function");
  }

  public static @Nullable JsFunction optionalFunction(Value value) {
    return value.isUndefined() ? null : Conversions.toFunction(value);
  }

  public static @Nullable JsFunction asConstructor(Value value) {
    return value instanceof JsFunction function && function.isConstructor() ? function : null;
  }

  public static JsFunction requireConstructor(Value value) {
    JsFunction constructor = asConstructor(value);
    if (constructor == null) {
      throw JsException.typeError(Wording.plain(value) + " is not a constructor");
    }
    return constructor;
  }

  public static Value orNull(@Nullable Value value) {
    return value == null ? NULL : value;
  }

  public static Value orUndefined(@Nullable Value value) {
    return value == null ? UNDEFINED : value;
  }

  public static void createProperty(JsObject target, PropertyKey key, Value value) {
    Descriptor.plain(value).defineOrThrow(target, key);
  }

  public static void createElement(JsObject target, long index, Value value) {
    if (!(target instanceof JsArray array && array.trySetPlain(index, value))) {
      createProperty(target, Keys.ofIndex(index), value);
    }
  }

  public static void deleteElement(JsObject target, long index) {
    if (!target.delete(Keys.ofIndex(index))) {
      throw JsException.typeError(
          "Cannot delete property '" + index + "' of " + Wording.plain(target));
    }
  }

  /** Counts from the end if negative, and stays within the length. */
  public static long relativeIndex(Value index, long length, long whenUndefined) {
    if (index.isUndefined()) {
      return whenUndefined;
    }
    double at = Conversions.toInteger(index);
    return (long) (at < 0 ? Math.max(length + at, 0) : Math.min(at, (double) length));
  }

  public static Value[] argumentsFrom(Realm realm, Value arrayLike) {
    if (!(arrayLike instanceof JsObject source)) {
      throw JsException.typeError("CreateListFromArrayLike called on non-object");
    }
    long length = Conversions.lengthOf(source);
    if (length > MOST_ARGUMENTS) {
      throw JsException.rangeError("Maximum call stack size exceeded");
    }
    realm.charge(length);
    Value[] values = new Value[(int) length];
    Arrays.setAll(values, source::getIndex);
    return values;
  }

  public static List<PropertyKey> ownKeys(Realm realm, JsObject object) {
    // An index has no key until it is listed, so listing may take far more room than the object.
    long elements = 0;
    if (object instanceof JsWrapper wrapper && wrapper.primitive() instanceof JsString text) {
      elements = text.length();
    } else if (object instanceof JsArray array && array.length() > MOST_RESERVED / KEY_COST) {
      long reach = Math.min(array.length(), JsArray.MAX_ELEMENTS);
      realm.meter().spendOverhead(reach);
      elements =
          LongStream.range(0, reach).filter(index -> array.plainElement(index) != null).count();
    }
    reserve(elements * KEY_COST);
    List<PropertyKey> keys = object.ownKeys();
    realm.charge((long) keys.size() * KEY_COST);
    return keys;
  }

  public static List<JsString> enumerableKeys(Realm realm, JsObject object) {
    List<JsString> names = new ArrayList<>();
    for (PropertyKey key : ownKeys(realm, object)) {
      if (key instanceof JsString name && object.hasEnumerable(name)) {
        names.add(name);
      }
    }
    return names;
  }

  /**
   * Stops the run before this many items pile up in a Java list. A census cannot see them until
   * they are handed to the program.
   */
  public static void reserve(long items) {
    if (items > MOST_RESERVED) {
      throw new Halt.OutOfMemory();
    }
  }

  public static Builtin hidden(PropertyKey key, String section, Function<Realm, Value> value) {
    return new Builtin(key, section, realm -> Property.data(value.apply(realm), Property.HIDDEN));
  }

  /** The same function as an earlier row of the prototype. */
  public static Builtin alias(PropertyKey key, String section, Intrinsic owner, String original) {
    return hidden(key, section, realm -> realm.prototype(owner).get(original));
  }

  public static Builtin species(String section) {
    return Builtin.getter(JsSymbol.SPECIES, section, Call::receiver);
  }

  public static boolean isInChain(Realm realm, JsObject wanted, @Nullable JsObject first) {
    JsObject link = first;
    while (link != null && link != wanted) {
      realm.meter().spend(1);
      link = link.prototype();
    }
    return link != null;
  }
}
