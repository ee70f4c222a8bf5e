package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Dialect;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.NumberText;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import java.util.List;

/** {@code Number} and its prototype. */
final class NumberBuiltins {
  private static final int MOST_DIGITS = 100;
  private static final double LEAST_WITH_EXPONENT = 1e21;
  private static final int FORMATTING_COST = 200;

  static final List<Builtin> STATICS =
      List.of(
          method(
              "isFinite",
              1,
              "sec-number.isfinite",
              call -> bool(call.argument(0) instanceof JsNumber n && Double.isFinite(n.value()))),
          method(
              "isInteger",
              1,
              "sec-number.isinteger",
              call -> isIntegerUpTo(call, Double.MAX_VALUE)),
          method(
              "isNaN",
              1,
              "sec-number.isnan",
              call -> bool(call.argument(0) instanceof JsNumber n && Double.isNaN(n.value()))),
          method(
              "isSafeInteger",
              1,
              "sec-number.issafeinteger",
              call -> isIntegerUpTo(call, Conversions.MAX_SAFE_INTEGER)),
          AbstractOperations.hidden(
              string("parseFloat"),
              "sec-number.parsefloat",
              realm -> realm.global().get(GlobalFunctions.PARSE_FLOAT)),
          AbstractOperations.hidden(
              string("parseInt"),
              "sec-number.parseint",
              realm -> realm.global().get(GlobalFunctions.PARSE_INT)),
          Builtin.constant("MAX_VALUE", "sec-number.max_value", number(Double.MAX_VALUE)),
          Builtin.constant("MIN_VALUE", "sec-number.min_value", number(Double.MIN_VALUE)),
          Builtin.constant("NaN", "sec-number.nan", number(Double.NaN)),
          Builtin.constant(
              "NEGATIVE_INFINITY",
              "sec-number.negative_infinity",
              number(Double.NEGATIVE_INFINITY)),
          Builtin.constant(
              "POSITIVE_INFINITY",
              "sec-number.positive_infinity",
              number(Double.POSITIVE_INFINITY)),
          Builtin.constant(
              "MAX_SAFE_INTEGER",
              "sec-number.max_safe_integer",
              number(Conversions.MAX_SAFE_INTEGER)),
          Builtin.constant(
              "MIN_SAFE_INTEGER",
              "sec-number.min_safe_integer",
              number(-Conversions.MAX_SAFE_INTEGER)),
          Builtin.constant("EPSILON", "sec-number.epsilon", number(Math.ulp(1.0))));

  static final List<Builtin> MEMBERS =
      List.of(
          method(
              "toExponential",
              1,
              "sec-number.prototype.toexponential",
              NumberBuiltins::toExponential),
          method("toFixed", 1, "sec-number.prototype.tofixed", NumberBuiltins::toFixed),
          method("toPrecision", 1, "sec-number.prototype.toprecision", NumberBuiltins::toPrecision),
          method("toString", 1, "sec-number.prototype.tostring", NumberBuiltins::toText),
          method(
              "valueOf",
              0,
              "sec-number.prototype.valueof",
              call ->
                  AbstractOperations.primitiveReceiver(call, JsNumber.class, "Number", "valueOf")),
          method(
              "toLocaleString",
              0,
              "sec-number.prototype.tolocalestring",
              NumberBuiltins::toLocaleString));

  private NumberBuiltins() {}

  static Value construct(Call call) {
    chargeParsing(call);
    Value numeric = call.count() == 0 ? number(0) : Conversions.toNumeric(call.argument(0));
    return AbstractOperations.wrapIfConstructing(
        call,
        Intrinsic.NUMBER,
        numeric instanceof JsBigInt big ? number(big.value().doubleValue()) : numeric);
  }

  static void chargeParsing(Call call) {
    if (call.argument(0) instanceof JsString text) {
      call.realm().meter().spend(50 + text.length() * 8L);
    }
  }

  private static Value isIntegerUpTo(Call call, double limit) {
    return bool(
        call.argument(0) instanceof JsNumber n
            && n.value() == Math.rint(n.value())
            && Math.abs(n.value()) <= limit);
  }

  private static double self(Call call, String method) {
    call.realm().meter().spend(FORMATTING_COST);
    return AbstractOperations.primitiveReceiver(call, JsNumber.class, "Number", method).value();
  }

  private static int checkDigits(double digits, int least, String subject) {
    if (digits < least || digits > MOST_DIGITS) {
      throw JsException.rangeError(subject + " must be between " + least + " and " + MOST_DIGITS);
    }
    return (int) digits;
  }

  private static Value toFixed(Call call) {
    double value = self(call, "toFixed");
    int digits =
        checkDigits(Conversions.toInteger(call.argument(0)), 0, "toFixed() digits argument");
    return Texts.make(
        call,
        Math.abs(value) < LEAST_WITH_EXPONENT
            ? NumberFormats.fixed(value, digits)
            : NumberText.format(value));
  }

  private static Value toExponential(Call call) {
    double value = self(call, "toExponential");
    double digits = Conversions.toInteger(call.argument(0));
    if (!Double.isFinite(value)) {
      return string(NumberText.format(value));
    }
    int precision = checkDigits(digits, 0, "toExponential() argument") + 1;
    return Texts.make(
        call,
        call.argument(0).isUndefined()
            ? NumberFormats.exponential(value)
            : NumberFormats.exponential(value, precision));
  }

  private static Value toPrecision(Call call) {
    double value = self(call, "toPrecision");
    double digits = Conversions.toInteger(call.argument(0));
    return Texts.make(
        call,
        call.argument(0).isUndefined() || !Double.isFinite(value)
            ? NumberText.format(value)
            : NumberFormats.withPrecision(value, checkDigits(digits, 1, "toPrecision() argument")));
  }

  static int radixOf(Call call) {
    double radix = call.argument(0).isUndefined() ? 10 : Conversions.toInteger(call.argument(0));
    if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
      throw JsException.rangeError("toString() radix argument must be between 2 and 36");
    }
    return (int) radix;
  }

  private static Value toText(Call call) {
    double value = self(call, "toString");
    int radix = radixOf(call);
    if (radix == 10 || !Double.isFinite(value)) {
      return Texts.make(call, NumberText.format(value));
    }
    String digits = NumberFormats.inRadix(value, radix);
    call.realm().meter().spendOverhead(digits.length() * 20L);
    return Texts.make(call, digits);
  }

  private static Value toLocaleString(Call call) {
    double value = self(call, "toLocaleString");
    return Texts.make(
        call, Dialect.of(call, "toLocaleString").punctuate(NumberFormats.grouped(value)));
  }
}
