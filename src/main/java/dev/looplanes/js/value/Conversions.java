package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import java.util.List;
import java.util.Locale;

/** The specification's type conversions. Any of them may run the program's code. */
public final class Conversions {
  public static final double MAX_SAFE_INTEGER = 9007199254740991d;

  /** Which primitive an object is asked for. */
  public enum Hint {
    DEFAULT,
    NUMBER,
    STRING
  }

  private Conversions() {}

  public static Value toPrimitive(Value value, Hint hint) {
    if (!(value instanceof JsObject object)) {
      return value;
    }
    Value custom = object.get(JsSymbol.TO_PRIMITIVE);
    if (custom.isNullish()) {
      return ordinaryToPrimitive(object, hint);
    }
    return requirePrimitive(
        toFunction(custom).call(object, string(hint.name().toLowerCase(Locale.ROOT))));
  }

  public static Value ordinaryToPrimitive(JsObject object, Hint hint) {
    Value result = object;
    for (String name :
        hint == Hint.STRING ? List.of("toString", "valueOf") : List.of("valueOf", "toString")) {
      if (result instanceof JsObject && object.get(name) instanceof JsFunction method) {
        result = method.call(object);
      }
    }
    return requirePrimitive(result);
  }

  private static Value requirePrimitive(Value value) {
    if (value instanceof JsObject) {
      throw JsException.typeError("Cannot convert object to primitive value");
    }
    return value;
  }

  public static double toNumber(Value value) {
    if (value instanceof JsNumber number) {
      return number.value();
    }
    if (value instanceof JsString text) {
      return NumberText.parse(text.toString());
    }
    if (value instanceof JsObject) {
      return toNumber(toPrimitive(value, Hint.NUMBER));
    }
    if (value instanceof JsSymbol || value instanceof JsBigInt) {
      throw JsException.typeError(
          "Cannot convert a "
              + (value instanceof JsSymbol ? "Symbol" : "BigInt")
              + " value to a number");
    }
    return value.isUndefined() ? Double.NaN : value.isTruthy() ? 1 : 0;
  }

  /** A number or a BigInt. */
  public static Value toNumeric(Value value) {
    Value primitive = toPrimitive(value, Hint.NUMBER);
    return primitive instanceof JsNumber || primitive instanceof JsBigInt
        ? primitive
        : number(toNumber(primitive));
  }

  /** Truncates; NaN gives 0 and the infinities stay. */
  public static double toInteger(Value value) {
    double number = toNumber(value);
    return Double.isNaN(number) ? 0 : (number < 0 ? Math.ceil(number) : Math.floor(number)) + 0.0;
  }

  public static int toInt32(double number) {
    return (int) (long) (Math.abs(number) < 0x1p63 ? number : number % 0x1p32);
  }

  public static long toLength(Value value) {
    return (long) Math.min(Math.max(toInteger(value), 0), MAX_SAFE_INTEGER);
  }

  public static long lengthOf(JsObject arrayLike) {
    return arrayLike instanceof JsArray array
        ? array.length()
        : toLength(arrayLike.get(Keys.LENGTH));
  }

  /** The specification's ToString. */
  public static String toText(Value value) {
    Value primitive = toPrimitive(value, Hint.STRING);
    if (primitive instanceof JsSymbol) {
      throw JsException.typeError("Cannot convert a Symbol value to a string");
    }
    return primitive.toString();
  }

  public static JsString toJsString(Value value) {
    return value instanceof JsString text ? text : string(toText(value));
  }

  public static PropertyKey toKey(Value value) {
    Value primitive = toPrimitive(value, Hint.STRING);
    return primitive instanceof PropertyKey key ? key : string(primitive.toString());
  }

  public static JsFunction toFunction(Value value) {
    if (value instanceof JsFunction function) {
      return function;
    }
    throw JsException.typeError(Wording.typed(value) + " is not a function");
  }
}
