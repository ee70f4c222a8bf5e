package dev.looplanes.host.node;

import dev.looplanes.host.bytes.JsBytes;
import dev.looplanes.js.builtins.collection.CollectionIterator;
import dev.looplanes.js.builtins.collection.JsMap;
import dev.looplanes.js.builtins.collection.JsSet;
import dev.looplanes.js.builtins.collection.JsWeakMap;
import dev.looplanes.js.builtins.collection.JsWeakSet;
import dev.looplanes.js.builtins.date.JsDate;
import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.value.JsArguments;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsWrapper;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.JsAsyncGenerator;
import dev.looplanes.js.vm.JsGenerator;
import dev.looplanes.js.vm.JsPromise;
import java.util.Map;

/** What a value really is, whatever its prototype or its tag claims. */
final class ValueKinds {
  private static final Map<Class<? extends JsObject>, String> NAMES =
      Map.ofEntries(
          Map.entry(JsArguments.class, "Arguments"),
          Map.entry(JsArray.class, "Array"),
          Map.entry(JsAsyncGenerator.class, "Generator"),
          Map.entry(JsBytes.class, "Bytes"),
          Map.entry(JsDate.class, "Date"),
          Map.entry(JsError.class, "Error"),
          Map.entry(JsGenerator.class, "Generator"),
          Map.entry(JsMap.class, "Map"),
          Map.entry(JsPromise.class, "Promise"),
          Map.entry(JsRegExp.class, "RegExp"),
          Map.entry(JsSet.class, "Set"),
          Map.entry(JsWeakMap.class, "WeakMap"),
          Map.entry(JsWeakSet.class, "WeakSet"));

  private ValueKinds() {}

  /** A name from the table, {@code boxed} and a primitive's type, or else the value's type. */
  static String of(Value value) {
    if (value instanceof JsWrapper wrapper) {
      return "boxed " + wrapper.primitive().typeOf();
    }
    if (value instanceof CollectionIterator iterator) {
      return iterator.isOfMap() ? "MapIterator" : "SetIterator";
    }
    return NAMES.getOrDefault(value.getClass(), value.typeOf());
  }
}
