package dev.looplanes.js.builtins.object;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.date.JsDate;
import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Descriptor;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArguments;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.JsWrapper;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.util.List;
import java.util.Objects;

/** {@code Object.prototype}. */
public final class ObjectPrototype {
  public static final List<Builtin> MEMBERS =
      List.of(
          method(
              "__defineGetter__",
              2,
              "sec-object.prototype.__defineGetter__",
              call ->
                  define(call, new Descriptor(null, null, call.functionAt(1), null, true, true))),
          method(
              "__defineSetter__",
              2,
              "sec-object.prototype.__defineSetter__",
              call ->
                  define(call, new Descriptor(null, null, null, call.functionAt(1), true, true))),
          method(
              "hasOwnProperty",
              1,
              "sec-object.prototype.hasownproperty",
              call -> bool(self(call).hasOwn(key(call)))),
          method(
              "__lookupGetter__",
              1,
              "sec-object.prototype.__lookupGetter__",
              call -> AbstractOperations.orUndefined(lookUp(call).getter())),
          method(
              "__lookupSetter__",
              1,
              "sec-object.prototype.__lookupSetter__",
              call -> AbstractOperations.orUndefined(lookUp(call).setter())),
          method(
              "isPrototypeOf",
              1,
              "sec-object.prototype.isprototypeof",
              call ->
                  bool(
                      call.argument(0) instanceof JsObject object
                          && AbstractOperations.isInChain(
                              call.realm(), self(call), object.prototype()))),
          method(
              "propertyIsEnumerable",
              1,
              "sec-object.prototype.propertyisenumerable",
              call -> bool(self(call).hasEnumerable(key(call)))),
          method("toString", 0, "sec-object.prototype.tostring", ObjectPrototype::toText),
          method("valueOf", 0, "sec-object.prototype.valueof", ObjectPrototype::self),
          new Builtin(
              string("__proto__"),
              "sec-object.prototype.__proto__",
              realm ->
                  Property.accessor(
                      realm.newFunction(
                          "get __proto__",
                          0,
                          call -> AbstractOperations.orNull(self(call).prototype())),
                      realm.newFunction("set __proto__", 1, ObjectPrototype::setPrototype),
                      Property.CONFIGURABLE)),
          method(
              "toLocaleString",
              0,
              "sec-object.prototype.tolocalestring",
              call -> call.realm().invoke(call.receiver(), string("toString"))));

  private ObjectPrototype() {}

  private static JsObject self(Call call) {
    return call.realm().toObject(call.receiver());
  }

  private static PropertyKey key(Call call) {
    return Conversions.toKey(call.argument(0));
  }

  private static Value define(Call call, Descriptor descriptor) {
    descriptor.defineOrThrow(self(call), key(call));
    return UNDEFINED;
  }

  private static Property lookUp(Call call) {
    return Objects.requireNonNullElse(self(call).find(key(call)), Property.data(UNDEFINED, 0));
  }

  private static Value setPrototype(Call call) {
    Value prototype = call.argument(0);
    if (AbstractOperations.requireReceiver(call, "set Object.prototype.__proto__")
            instanceof JsObject object
        && (prototype == NULL || prototype instanceof JsObject)) {
      ObjectConstructor.setPrototypeOrThrow(
          call.realm(), object, ObjectConstructor.toPrototype(prototype));
    }
    return UNDEFINED;
  }

  public static Value toText(Call call) {
    if (call.receiver().isNullish()) {
      return string(call.receiver().isUndefined() ? "[object Undefined]" : "[object Null]");
    }
    JsObject object = self(call);
    return string(
        "[object "
            + (object.get(JsSymbol.TO_STRING_TAG) instanceof JsString tag
                ? tag.toString()
                : builtInTag(object))
            + "]");
  }

  private static String builtInTag(JsObject object) {
    if (object instanceof JsWrapper wrapper) {
      return switch (wrapper.primitive().typeOf()) {
        case "string" -> "String";
        case "number" -> "Number";
        case "boolean" -> "Boolean";
        default -> "Object";
      };
    }
    if (object instanceof JsArray) {
      return "Array";
    }
    if (object instanceof JsArguments) {
      return "Arguments";
    }
    if (object instanceof JsFunction) {
      return "Function";
    }
    if (object instanceof JsError) {
      return "Error";
    }
    if (object instanceof JsDate) {
      return "Date";
    }
    return object instanceof JsRegExp ? "RegExp" : "Object";
  }
}
