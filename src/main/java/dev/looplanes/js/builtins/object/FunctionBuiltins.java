package dev.looplanes.js.builtins.object;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.BoundFunction;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.util.List;

/** {@code Function.prototype}. */
public final class FunctionBuiltins {
  public static final List<Builtin> MEMBERS =
      List.of(
          new Builtin(
              Keys.LENGTH,
              "sec-properties-of-the-function-prototype-object",
              realm -> Property.data(number(0), Property.CONFIGURABLE)),
          new Builtin(
              Keys.NAME,
              "sec-properties-of-the-function-prototype-object",
              realm -> Property.data(string(""), Property.CONFIGURABLE)),
          Builtin.unsupportedProperty("arguments", "Function.prototype.arguments"),
          Builtin.unsupportedProperty("caller", "Function.prototype.caller"),
          method("apply", 2, "sec-function.prototype.apply", FunctionBuiltins::apply),
          method("bind", 1, "sec-function.prototype.bind", FunctionBuiltins::bind),
          method(
              "call",
              1,
              "sec-function.prototype.call",
              call ->
                  toApplicable(call.receiver(), "call")
                      .call(call.argument(0), call.argumentsFrom(1))),
          method("toString", 0, "sec-function.prototype.tostring", FunctionBuiltins::sourceText));

  private FunctionBuiltins() {}

  static JsFunction toApplicable(Value value, String method) {
    if (value instanceof JsFunction function) {
      return function;
    }
    throw JsException.typeError(
        "Function.prototype."
            + method
            + " was called on "
            + Wording.plain(value)
            + ", which is "
            + (value.isNullish()
                ? value.toString()
                : (value instanceof JsObject ? "an " : "a ") + value.typeOf())
            + " and not a function");
  }

  private static Value apply(Call call) {
    Value list = call.argument(1);
    return toApplicable(call.receiver(), "apply")
        .call(
            call.argument(0),
            list.isNullish() ? NO_ARGUMENTS : AbstractOperations.argumentsFrom(call.realm(), list));
  }

  private static Value bind(Call call) {
    if (!(call.receiver() instanceof JsFunction target)) {
      throw JsException.typeError("Bind must be called on a function");
    }
    Value[] leading = call.argumentsFrom(1);
    double length =
        target.hasOwn(Keys.LENGTH) && target.get(Keys.LENGTH) instanceof JsNumber count
            ? Conversions.toInteger(count)
            : 0;
    String name =
        "bound " + (target.get(Keys.NAME) instanceof JsString text ? text.toString() : "");
    call.realm().charge(8);
    call.realm().chargeText(name.length());
    BoundFunction bound = new BoundFunction(target, call.argument(0), leading);
    bound.defineLengthAndName(Math.max(0, length - leading.length), name);
    return bound;
  }

  private static Value sourceText(Call call) {
    if (!(call.receiver() instanceof JsFunction function)) {
      throw JsException.typeError("Function.prototype.toString requires that 'this' be a Function");
    }
    return Texts.make(call, function.sourceText());
  }
}
