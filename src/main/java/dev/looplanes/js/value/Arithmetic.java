package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.value.Conversions.Hint;
import java.math.BigInteger;

/** The arithmetic and bitwise operators, for operands of any type. */
public final class Arithmetic {
  private static final int POWER_COST = 30;

  private Arithmetic() {}

  public static Value add(Value a, Value b) {
    Value left = Conversions.toPrimitive(a, Hint.DEFAULT);
    Value right = Conversions.toPrimitive(b, Hint.DEFAULT);
    if (left instanceof JsString || right instanceof JsString) {
      return Conversions.toJsString(left).concat(Conversions.toJsString(right));
    }
    return apply(BinaryOperator.ADD, left, right);
  }

  /** Applies an operator that works on numbers and BigInts only. */
  public static Value apply(BinaryOperator operator, Value a, Value b) {
    Value left = Conversions.toNumeric(a);
    Value right = Conversions.toNumeric(b);
    if (left instanceof JsNumber x && right instanceof JsNumber y) {
      return number(apply(operator, x.value(), y.value()));
    }
    if (left instanceof JsBigInt x && right instanceof JsBigInt y) {
      Metering.charge((BigIntegers.wordsOf(x.value()) + BigIntegers.wordsOf(y.value())) / 2);
      return new JsBigInt(apply(operator, x.value(), y.value()));
    }
    throw JsException.typeError("Cannot mix BigInt and other types, use explicit conversions");
  }

  public static double apply(BinaryOperator operator, double x, double y) {
    return switch (operator) {
      case ADD -> x + y;
      case SUBTRACT -> x - y;
      case MULTIPLY -> x * y;
      case DIVIDE -> x / y;
      case REMAINDER -> remainder(x, y);
      case POWER -> {
        Metering.charge(POWER_COST);
        yield StrictMath.pow(x, y);
      }
      case BIT_AND -> Conversions.toInt32(x) & Conversions.toInt32(y);
      case BIT_OR -> Conversions.toInt32(x) | Conversions.toInt32(y);
      case BIT_XOR -> Conversions.toInt32(x) ^ Conversions.toInt32(y);
      case SHIFT_LEFT -> Conversions.toInt32(x) << Conversions.toInt32(y);
      case SHIFT_RIGHT -> Conversions.toInt32(x) >> Conversions.toInt32(y);
      case SHIFT_RIGHT_UNSIGNED ->
          (double) Integer.toUnsignedLong(Conversions.toInt32(x) >>> Conversions.toInt32(y));
      default -> throw new IllegalArgumentException(operator.name());
    };
  }

  private static BigInteger apply(BinaryOperator operator, BigInteger x, BigInteger y) {
    return switch (operator) {
      case ADD -> x.add(y);
      case SUBTRACT -> x.subtract(y);
      case MULTIPLY -> BigIntegers.multiply(x, y);
      case DIVIDE -> BigIntegers.quotient(x, divisor(y));
      case REMAINDER -> BigIntegers.remainder(x, divisor(y));
      case POWER -> power(x, y);
      case BIT_AND -> x.and(y);
      case BIT_OR -> x.or(y);
      case BIT_XOR -> x.xor(y);
      case SHIFT_LEFT -> shiftLeft(x, y.doubleValue());
      case SHIFT_RIGHT -> shiftLeft(x, -y.doubleValue());
      case SHIFT_RIGHT_UNSIGNED ->
          throw JsException.typeError("BigInts have no unsigned right shift, use >> instead");
      default -> throw new IllegalArgumentException(operator.name());
    };
  }

  public static double remainder(double x, double y) {
    int small = (int) x;
    int smallDivisor = (int) y;
    return small == x && smallDivisor == y && small > 0 && smallDivisor > 0
        ? small % smallDivisor
        : wideRemainder(x, y);
  }

  private static double wideRemainder(double x, double y) {
    long dividend = (long) x;
    long divisor = (long) y;
    // The integer instruction is many times faster than the floating-point one.
    if (dividend == x && divisor == y && dividend > 0 && divisor > 0 && x < 0x1p62 && y < 0x1p62) {
      return (double) (dividend % divisor);
    }
    // That one takes a round for every few bits of the quotient.
    Metering.charge(8 + Math.max(Math.getExponent(x) - Math.getExponent(y), 0) / 4);
    return x % y;
  }

  private static BigInteger divisor(BigInteger y) {
    if (y.signum() == 0) {
      throw JsException.rangeError("Division by zero");
    }
    return y;
  }

  private static BigInteger power(BigInteger base, BigInteger exponent) {
    if (exponent.signum() < 0) {
      throw JsException.rangeError("Exponent must be positive");
    }
    if (base.abs().compareTo(BigInteger.ONE) <= 0) {
      return base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2);
    }
    JsBigInt.checkBits((base.abs().bitLength() - 1) * exponent.doubleValue());
    return BigIntegers.power(base, exponent.intValue());
  }

  private static BigInteger shiftLeft(BigInteger x, double bits) {
    if (x.signum() == 0) {
      return x;
    }
    JsBigInt.checkBits(x.bitLength() + bits);
    return x.shiftLeft((int) Math.max(bits, -JsBigInt.MAX_BITS - 1));
  }

  public static Value negate(Value value) {
    Value numeric = Conversions.toNumeric(value);
    return numeric instanceof JsBigInt big
        ? new JsBigInt(big.value().negate())
        : number(-Conversions.toNumber(numeric));
  }

  public static Value invertBits(Value value) {
    Value numeric = Conversions.toNumeric(value);
    return numeric instanceof JsBigInt big
        ? new JsBigInt(big.value().not())
        : number(~Conversions.toInt32(Conversions.toNumber(numeric)));
  }

  public static Value step(Value value, int by) {
    Value numeric = Conversions.toNumeric(value);
    return numeric instanceof JsBigInt big
        ? new JsBigInt(big.value().add(BigInteger.valueOf(by)))
        : number(Conversions.toNumber(numeric) + by);
  }
}
