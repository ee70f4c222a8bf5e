package dev.looplanes.js.value;

import dev.looplanes.js.value.Conversions.Hint;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Equality, order and {@code instanceof}. SameValueZero is {@link Object#equals}. */
public final class Comparisons {
  private static final int BOUND_COST = 8;

  private Comparisons() {}

  public static boolean strictlyEqual(Value a, Value b) {
    return a instanceof JsNumber x
        ? b instanceof JsNumber y && x.value() == y.value()
        : a.equals(b);
  }

  public static boolean sameValue(Value a, Value b) {
    return a instanceof JsNumber x
        ? b instanceof JsNumber y && Double.compare(x.value(), y.value()) == 0
        : a.equals(b);
  }

  public static boolean looselyEqual(Value a, Value b) {
    if (a.isNullish() || b.isNullish()) {
      return a.isNullish() && b.isNullish();
    }
    if (a instanceof JsObject && b instanceof JsObject) {
      return a == b;
    }
    Value left = Conversions.toPrimitive(a, Hint.DEFAULT);
    Value right = Conversions.toPrimitive(b, Hint.DEFAULT);
    if (left instanceof JsSymbol
        || right instanceof JsSymbol
        || left.isNullish()
        || right.isNullish()) {
      return left == right;
    }
    return compare(left, right) == 0;
  }

  /** Negative, zero or positive; NaN if the two have no order. */
  public static double compare(Value a, Value b) {
    Value left = Conversions.toPrimitive(a, Hint.NUMBER);
    Value right = Conversions.toPrimitive(b, Hint.NUMBER);
    if (left instanceof JsString x && right instanceof JsString y) {
      return x.compareTo(y);
    }
    if (left instanceof JsBigInt big) {
      return compareBigInt(big, right);
    }
    if (right instanceof JsBigInt big) {
      return -compareBigInt(big, left);
    }
    double x = Conversions.toNumber(left);
    double y = Conversions.toNumber(right);
    return x == y ? 0 : x - y;
  }

  private static double compareBigInt(JsBigInt big, Value other) {
    if (other instanceof JsBigInt that) {
      return big.compareTo(that);
    }
    if (other instanceof JsString) {
      BigInteger parsed = NumberText.parseInteger(other.toString());
      return parsed == null ? Double.NaN : big.value().compareTo(parsed);
    }
    double number = Conversions.toNumber(other);
    if (!Double.isFinite(number)) {
      return -number;
    }
    // Rounding keeps the order, so only a tie needs the exact digits.
    double rounded = big.value().doubleValue();
    return rounded != number
        ? rounded - number
        : new BigDecimal(big.value()).compareTo(new BigDecimal(number));
  }

  public static boolean isInstance(Value value, Value type) {
    if (!(type instanceof JsObject object)) {
      throw JsException.typeError("Right-hand side of 'instanceof' is not an object");
    }
    Value custom = object.get(JsSymbol.HAS_INSTANCE);
    if (!custom.isNullish()) {
      return Conversions.toFunction(custom).call(type, value).isTruthy();
    }
    if (!(type instanceof JsFunction)) {
      throw JsException.typeError("Right-hand side of 'instanceof' is not callable");
    }
    return isOrdinaryInstance(value, type);
  }

  public static boolean isOrdinaryInstance(Value value, Value type) {
    if (type instanceof BoundFunction bound) {
      Metering.charge(BOUND_COST);
      return isInstance(value, bound.target());
    }
    if (!(type instanceof JsFunction function) || !(value instanceof JsObject object)) {
      return false;
    }
    Value prototype = function.get(Keys.PROTOTYPE);
    if (!(prototype instanceof JsObject)) {
      throw JsException.typeError(
          "Function has non-object prototype '" + prototype + "' in instanceof check");
    }
    return object.inheritsFrom(prototype);
  }
}
