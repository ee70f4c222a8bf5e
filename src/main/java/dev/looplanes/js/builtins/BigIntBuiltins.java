package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Dialect;
import dev.looplanes.js.value.BigIntegers;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsBoolean;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.NumberText;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/** {@code BigInt} and its prototype. */
final class BigIntBuiltins {
  static final List<Builtin> STATICS =
      List.of(
          method("asUintN", 2, "sec-bigint.asuintn", call -> truncate(call, false)),
          method("asIntN", 2, "sec-bigint.asintn", call -> truncate(call, true)));

  static final List<Builtin> MEMBERS =
      List.of(
          method(
              "toLocaleString",
              0,
              "sec-bigint.prototype.tolocalestring",
              BigIntBuiltins::toLocaleString),
          method(
              "toString",
              0,
              "sec-bigint.prototype.tostring",
              call ->
                  string(
                      digits(call, self(call, "toString").value(), NumberBuiltins.radixOf(call)))),
          method("valueOf", 0, "sec-bigint.prototype.valueof", call -> self(call, "valueOf")),
          Builtin.toStringTag("BigInt", "sec-bigint.prototype-%symbol.tostringtag%"));

  private BigIntBuiltins() {}

  static Value construct(Call call) {
    if (call.newTarget() != null) {
      throw JsException.typeError("BigInt is not a constructor");
    }
    Value primitive = Conversions.toPrimitive(call.argument(0), Conversions.Hint.NUMBER);
    if (!(primitive instanceof JsNumber number)) {
      return new JsBigInt(toBigInt(call.realm(), primitive));
    }
    if (!Double.isFinite(number.value()) || number.value() != Math.rint(number.value())) {
      throw JsException.rangeError(
          "The number " + number + " cannot be converted to a BigInt because it is not an integer");
    }
    return new JsBigInt(new BigDecimal(number.value()).toBigInteger());
  }

  private static BigInteger toBigInt(Realm realm, Value value) {
    Value primitive = Conversions.toPrimitive(value, Conversions.Hint.NUMBER);
    if (primitive instanceof JsBigInt big) {
      return big.value();
    }
    if (primitive instanceof JsBoolean) {
      return primitive.isTruthy() ? BigInteger.ONE : BigInteger.ZERO;
    }
    if (primitive instanceof JsString text) {
      realm.meter().spend(text.length() * (8L + Math.min(text.length() / 50, 100)));
      BigInteger parsed = NumberText.parseInteger(text.toString());
      if (parsed != null) {
        return parsed;
      }
    }
    throw new JsException(
        primitive instanceof JsString ? ErrorKind.SYNTAX : ErrorKind.TYPE,
        "Cannot convert " + primitive + " to a BigInt");
  }

  private static JsBigInt self(Call call, String method) {
    return AbstractOperations.primitiveReceiver(call, JsBigInt.class, "BigInt", method);
  }

  private static String digits(Call call, BigInteger value, int radix) {
    call.realm().meter().spend(value.bitLength() * (Integer.bitCount(radix) == 1 ? 1L : 80L));
    return BigIntegers.format(value, radix);
  }

  private static Value toLocaleString(Call call) {
    BigInteger value = self(call, "toLocaleString").value();
    return string(
        (value.signum() < 0 ? "-" : "")
            + Dialect.of(call, "toLocaleString")
                .punctuate(NumberFormats.groupDigits(digits(call, value.abs(), 10))));
  }

  private static Value truncate(Call call, boolean signed) {
    double wanted = Conversions.toInteger(call.argument(0));
    if (wanted < 0 || wanted > Conversions.MAX_SAFE_INTEGER) {
      throw JsException.rangeError("Invalid value: not (convertible to) a safe integer");
    }
    BigInteger value = toBigInt(call.realm(), call.argument(1));
    if (wanted > value.bitLength() && (signed || value.signum() >= 0)) {
      return new JsBigInt(value);
    }
    JsBigInt.checkBits(wanted);
    int bits = (int) wanted;
    call.realm().chargeText(bits / Byte.SIZE);
    BigInteger modulus = BigInteger.ONE.shiftLeft(bits);
    BigInteger low = value.and(modulus.subtract(BigInteger.ONE));
    return new JsBigInt(signed && bits > 0 && low.testBit(bits - 1) ? low.subtract(modulus) : low);
  }
}
