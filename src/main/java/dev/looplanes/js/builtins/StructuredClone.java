package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.array.ArrayConstructor;
import dev.looplanes.js.builtins.collection.JsCollection;
import dev.looplanes.js.builtins.collection.JsMap;
import dev.looplanes.js.builtins.collection.JsSet;
import dev.looplanes.js.builtins.collection.JsWeakCollection;
import dev.looplanes.js.builtins.date.JsDate;
import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.JsWrapper;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.JsGenerator;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.NativeIterator;
import dev.looplanes.js.vm.Realm;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Deep copies, as {@code structuredClone} and {@code postMessage} make them. */
public final class StructuredClone {
  private static final int DATA_CLONE_ERR = 25;

  private final Realm realm;
  private final Map<JsObject, JsObject> copies = new HashMap<>();

  private StructuredClone(Realm realm) {
    this.realm = realm;
  }

  /** The copy, and any DataCloneError, belong to the target realm. */
  public static Value copy(Value value, Realm target) {
    return copy(value, target, Map.of());
  }

  /** Each transferred object is replaced by what it has become in the target realm. */
  public static Value copy(Value value, Realm target, Map<JsObject, JsObject> transferred) {
    StructuredClone clone = new StructuredClone(target);
    clone.copies.putAll(transferred);
    return WorkInProgress.holding(target, clone.copies, () -> clone.copyOf(value));
  }

  static Value fromCall(Call call) {
    Realm realm = call.realm();
    if (call.count() == 0) {
      JsError error = realm.newError(ErrorKind.TYPE, "The \"value\" argument must be specified");
      error.put("code", string("ERR_MISSING_ARGS"));
      throw new JsException(error);
    }
    if (call.argument(1) instanceof JsObject options
        && options.get("transfer") instanceof JsObject list
        && Conversions.lengthOf(list) > 0) {
      throw new Halt.Unsupported("structuredClone with a transfer list");
    }
    return copy(call.argument(0), realm);
  }

  private Value copyOf(Value value) {
    realm.meter().spend(150, 128);
    if (value instanceof JsSymbol) {
      throw uncloneable(value);
    }
    if (!(value instanceof JsObject original)) {
      return value;
    }
    JsObject known = copies.get(original);
    return known != null
        ? known
        : realm.nested(
            () -> {
              JsObject copy = emptyCopyOf(original);
              copies.put(original, copy);
              fill(copy, original);
              return copy;
            });
  }

  private JsObject emptyCopyOf(JsObject original) {
    if (original instanceof JsArray array) {
      return ArrayConstructor.withLength(realm, array.length());
    }
    if (original instanceof JsDate date) {
      return new JsDate(realm.prototype(Intrinsic.DATE), date.time());
    }
    if (original instanceof JsRegExp regExp) {
      return realm.newRegExp(regExp.source(), regExp.flags());
    }
    if (original instanceof JsCollection) {
      return original instanceof JsMap
          ? new JsMap(realm.prototype(Intrinsic.MAP))
          : new JsSet(realm.prototype(Intrinsic.SET));
    }
    if (original instanceof JsWrapper wrapper && !(wrapper.primitive() instanceof JsSymbol)) {
      return realm.toObject(wrapper.primitive());
    }
    if (original instanceof JsError) {
      return new JsError(realm.prototype(kindOf(original)), null);
    }
    if (original instanceof JsFunction
        || original instanceof JsPromise
        || original instanceof JsGenerator
        || original instanceof JsWeakCollection
        || original instanceof JsWrapper
        || original instanceof NativeIterator) {
      throw uncloneable(original);
    }
    if (original.getClass() != JsObject.class) {
      throw new Halt.Unsupported("a structured clone of " + Wording.constructorName(original));
    }
    if (Wording.constructorName(original).equals("MessagePort")) {
      throw failure(
          "Object that needs transfer was found in message but not listed in transferList");
    }
    return realm.newObject();
  }

  private static ErrorKind kindOf(JsObject error) {
    Value name = error.get(Keys.NAME);
    return Arrays.stream(ErrorKind.values())
        .filter(
            kind ->
                kind != ErrorKind.AGGREGATE
                    && kind != ErrorKind.SUPPRESSED
                    && name.equals(string(kind.constructorName())))
        .findFirst()
        .orElse(ErrorKind.ERROR);
  }

  private void fill(JsObject copy, JsObject original) {
    if (original instanceof JsCollection collection) {
      collection
          .entries()
          .forEach(
              entry ->
                  ((JsCollection) copy).insert(copyOf(entry.getKey()), copyOf(entry.getValue())));
    } else if (original instanceof JsError) {
      for (JsString key : List.of(Keys.STACK, Keys.MESSAGE, string("cause"))) {
        if (original.hasOwn(key)) {
          copy.putHidden(key, copyOf(original.get(key)));
        }
      }
    } else if (original instanceof JsArray || original.getClass() == JsObject.class) {
      for (JsString key : AbstractOperations.enumerableKeys(realm, original)) {
        if (original.hasOwn(key)) {
          copy.put(key, copyOf(original.get(key)));
        }
      }
    }
  }

  private JsException uncloneable(Value value) {
    return failure(Wording.plain(value) + " could not be cloned.");
  }

  private JsException failure(String message) {
    String name = "DataCloneError";
    if (realm.global().get("DOMException") instanceof JsFunction type) {
      return new JsException(type.construct(type, string(message), string(name)));
    }
    JsObject prototype = new JsObject(realm.prototype(ErrorKind.ERROR));
    prototype.putHidden(Keys.NAME, string(name));
    prototype.putHidden("code", number(DATA_CLONE_ERR));
    return new JsException(realm.newError(prototype, message, null));
  }
}
