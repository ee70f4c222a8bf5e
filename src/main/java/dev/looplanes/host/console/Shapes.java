package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.collection.CollectionIterator;
import dev.looplanes.js.builtins.collection.JsCollection;
import dev.looplanes.js.builtins.collection.JsMap;
import dev.looplanes.js.builtins.collection.JsWeakCollection;
import dev.looplanes.js.builtins.collection.JsWeakMap;
import dev.looplanes.js.builtins.date.JsDate;
import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArguments;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsWrapper;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.NativeFunction;
import dev.looplanes.js.vm.Realm;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Decides how each kind of object is written. */
final class Shapes {
  private final Inspection inspection;
  private final InspectOptions options;
  private final JsObject object;
  private final TypeName type;
  private final Contents contents;
  private final int level;

  Shapes(Inspection inspection, JsObject object, TypeName type, int level) {
    this.inspection = inspection;
    this.options = inspection.options();
    this.object = object;
    this.type = type;
    this.level = level;
    this.contents = new Contents(inspection, level + 1);
  }

  ObjectForm shape() {
    List<PropertyKey> keys = keys();
    if (object instanceof JsArray array) {
      String label =
          type.isJust("Array") ? "" : type.label("Array", "(" + array.length() + ")") + " ";
      return new ObjectForm(
          "", label + "[", "]", array.length() == 0 ? null : () -> contents.ofArray(array), keys);
    } else if (object instanceof JsCollection collection) {
      return ObjectForm.inBraces(
          type.label(object instanceof JsMap ? "Map" : "Set", "(" + collection.size() + ")"),
          collection.size() == 0 ? null : () -> contents.ofCollection(collection),
          keys);
    } else if (object instanceof CollectionIterator iterator) {
      String kind = iterator.kind() == IterationKind.ENTRIES ? "Entries" : "Iterator";
      return ObjectForm.inBraces(
          "[" + (iterator.isOfMap() ? "Map " : "Set ") + kind + "]",
          () -> contents.ofIterator(iterator),
          keys);
    } else if (object instanceof JsFunction function) {
      return standalone(functionText(function), AnsiColour.SPECIAL, keys);
    } else if (type.is("Object")) {
      return plain(keys);
    }
    return ofInstance(keys);
  }

  private ObjectForm plain(List<PropertyKey> keys) {
    if (object instanceof JsArguments) {
      return ObjectForm.inBraces("[Arguments]", null, keys);
    }
    boolean isANamespace = type.constructor() == null && type.tag().equals("Module");
    return ObjectForm.inBraces(
        type.isJust("Object") ? "" : type.label(isANamespace ? "Module" : "Object"), null, keys);
  }

  private ObjectForm ofInstance(List<PropertyKey> keys) {
    if (object instanceof JsRegExp regExp) {
      String text = "/" + regExp.source() + "/" + regExp.flags();
      return standalone(labelled("RegExp", text), AnsiColour.REGEXP, keys);
    } else if (object instanceof JsDate date) {
      String text = date.isValid() ? date.isoText() : "Invalid Date";
      return standalone(labelled("Date", text), AnsiColour.DATE, keys);
    } else if (ErrorText.isError(inspection.realm(), object)) {
      return new ErrorText(inspection, object, type).shape(keys);
    } else if (object instanceof JsPromise promise) {
      return ObjectForm.inBraces(type.label("Promise"), () -> contents.ofPromise(promise), keys);
    } else if (object instanceof JsWeakCollection) {
      return ObjectForm.inBraces(
          type.label(object instanceof JsWeakMap ? "WeakMap" : "WeakSet"),
          () -> List.of(options.paint("<items unknown>", AnsiColour.SPECIAL)),
          keys);
    } else if (object instanceof JsWrapper wrapper) {
      return boxed(wrapper.primitive(), keys);
    }
    return plain(keys);
  }

  private String labelled(String kind, String text) {
    return type.isJust(kind) ? text : type.label(kind) + " " + text;
  }

  private ObjectForm boxed(Value primitive, List<PropertyKey> keys) {
    String kind =
        primitive instanceof JsBigInt
            ? "BigInt"
            : Character.toUpperCase(primitive.typeOf().charAt(0)) + primitive.typeOf().substring(1);
    if (primitive instanceof JsString text) {
      keys.subList(0, text.length()).clear();
    }
    String subclass =
        type.is(kind) ? "" : " (" + Objects.toString(type.constructor(), "null prototype") + ")";
    String value =
        new PrimitiveText(options.with("colors", FALSE)).of(primitive, inspection.indentation());
    String base = "[" + kind + subclass + ": " + value + "]" + type.distinctTag();
    return standalone(base, PrimitiveText.colourOf(primitive), keys);
  }

  private ObjectForm standalone(String base, AnsiColour colour, List<PropertyKey> keys) {
    return ObjectForm.ofBase(keys.isEmpty() ? options.paint(base, colour) : base, keys);
  }

  private String functionText(JsFunction function) {
    if (function.isConstructor() && function.sourceText().startsWith("class")) {
      return classText(function);
    }
    String kind = functionKind(function);
    Value name = function.get(Keys.NAME);
    return "["
        + kind
        + (type.constructor() == null ? " (null prototype)" : "")
        + (name.equals(string("")) ? " (anonymous)" : ": " + inspection.unquoted(name, level))
        + "]"
        + (type.is(kind) || type.constructor() == null ? "" : " " + type.constructor())
        + type.distinctTag();
  }

  private String functionKind(JsFunction function) {
    Realm realm = inspection.realm();
    if (function.inheritsFrom(realm.prototype(Intrinsic.ASYNC_GENERATOR_FUNCTION))) {
      return "AsyncGeneratorFunction";
    } else if (function.inheritsFrom(realm.prototype(Intrinsic.GENERATOR_FUNCTION))) {
      return "GeneratorFunction";
    }
    return function.inheritsFrom(realm.prototype(Intrinsic.ASYNC_FUNCTION))
        ? "AsyncFunction"
        : "Function";
  }

  private String classText(JsFunction function) {
    Value name = function.hasOwn(Keys.NAME) ? function.get(Keys.NAME) : UNDEFINED;
    JsObject parent = function.prototype();
    Value parentName = parent == null ? string("[null prototype]") : parent.get(Keys.NAME);
    return "[class "
        + (name.isTruthy() ? Conversions.toText(name) : "(anonymous)")
        + (type.is("Function") || parent == null ? "" : " [" + type.constructor() + "]")
        + type.distinctTag()
        + (parentName.isTruthy() ? " extends " + Conversions.toText(parentName) : "")
        + "]";
  }

  private List<PropertyKey> keys() {
    List<PropertyKey> keys;
    if (object instanceof JsArray array) {
      keys = array.namedKeys();
      keys.add(0, Keys.LENGTH);
    } else {
      keys = object.ownKeys();
    }
    inspection.realm().charge(keys.size());
    if (options.showHidden()) {
      addInherited(keys);
    } else {
      keys.removeIf(key -> !object.hasEnumerable(key));
    }
    return keys;
  }

  /** What the nearest prototypes of the program's own hold besides methods. */
  private void addInherited(List<PropertyKey> keys) {
    Set<PropertyKey> listed = new HashSet<>(keys);
    JsObject holder = object.prototype();
    for (int left = 3; left > 0 && holder != null; left--, holder = holder.prototype()) {
      if (TypeName.ownConstructor(holder) instanceof NativeFunction
          || object instanceof JsFunction) {
        return;
      }
      for (PropertyKey key : holder.ownKeys()) {
        Property property = holder.ownProperty(key);
        if (listed.add(key)
            && !key.equals(Keys.CONSTRUCTOR)
            && property != null
            && !(property.value() instanceof JsFunction)) {
          keys.add(key);
        }
      }
    }
  }
}
