package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.value.Arithmetic;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** {@code Math}. StrictMath gives the same bits on every machine. */
final class MathBuiltins {
  private static final double LN2 = 0.6931471805599453;
  private static final double LOG2E = 1.4426950408889634;
  private static final double LOG2E_REMAINDER = 2.0355273740931033e-17;

  /** Beyond this, adding 1 to a square changes nothing. */
  private static final double HUGE = 0x1p28;

  static final List<Builtin> MEMBERS =
      List.of(
          unary("abs", "sec-math.abs", Math::abs),
          unary("acos", "sec-math.acos", StrictMath::acos),
          unary("acosh", "sec-math.acosh", MathBuiltins::acosh),
          unary("asin", "sec-math.asin", StrictMath::asin),
          unary("asinh", "sec-math.asinh", x -> Math.copySign(asinh(Math.abs(x)), x)),
          unary("atan", "sec-math.atan", StrictMath::atan),
          unary("atanh", "sec-math.atanh", x -> Math.copySign(atanh(Math.abs(x)), x)),
          method(
              "atan2",
              2,
              "sec-math.atan2",
              call -> number(StrictMath.atan2(call.numberAt(0), call.numberAt(1)))),
          unary("ceil", "sec-math.ceil", Math::ceil),
          unary("cbrt", "sec-math.cbrt", StrictMath::cbrt),
          unary("expm1", "sec-math.expm1", StrictMath::expm1),
          unary(
              "clz32", "sec-math.clz32", x -> Integer.numberOfLeadingZeros(Conversions.toInt32(x))),
          unary("cos", "sec-math.cos", StrictMath::cos),
          unary("cosh", "sec-math.cosh", StrictMath::cosh),
          unary("exp", "sec-math.exp", StrictMath::exp),
          unary("floor", "sec-math.floor", Math::floor),
          unary("fround", "sec-math.fround", x -> (float) x),
          method("hypot", 2, "sec-math.hypot", MathBuiltins::hypot),
          method("imul", 2, "sec-math.imul", MathBuiltins::imul),
          unary("log", "sec-math.log", StrictMath::log),
          unary("log1p", "sec-math.log1p", StrictMath::log1p),
          unary("log2", "sec-math.log2", MathBuiltins::log2),
          unary("log10", "sec-math.log10", StrictMath::log10),
          method("max", 2, "sec-math.max", call -> fold(call, Double.NEGATIVE_INFINITY, Math::max)),
          method("min", 2, "sec-math.min", call -> fold(call, Double.POSITIVE_INFINITY, Math::min)),
          method(
              "pow",
              2,
              "sec-math.pow",
              call ->
                  number(
                      Arithmetic.apply(BinaryOperator.POWER, call.numberAt(0), call.numberAt(1)))),
          method("random", 0, "sec-math.random", call -> number(call.realm().host().random())),
          unary(
              "round",
              "sec-math.round",
              x -> Math.abs(x) < 0x1p52 ? Math.copySign((double) Math.round(x), x) : x),
          unary("sign", "sec-math.sign", Math::signum),
          unary("sin", "sec-math.sin", StrictMath::sin),
          unary("sinh", "sec-math.sinh", StrictMath::sinh),
          unary("sqrt", "sec-math.sqrt", Math::sqrt),
          unary("tan", "sec-math.tan", StrictMath::tan),
          unary("tanh", "sec-math.tanh", StrictMath::tanh),
          unary("trunc", "sec-math.trunc", x -> x < 0 ? Math.ceil(x) : Math.floor(x)),
          Builtin.constant("E", "sec-math.e", number(Math.E)),
          Builtin.constant("LN10", "sec-math.ln10", number(2.302585092994046)),
          Builtin.constant("LN2", "sec-math.ln2", number(LN2)),
          Builtin.constant("LOG10E", "sec-math.log10e", number(0.4342944819032518)),
          Builtin.constant("LOG2E", "sec-math.log2e", number(LOG2E)),
          Builtin.constant("PI", "sec-math.pi", number(Math.PI)),
          Builtin.constant("SQRT1_2", "sec-math.sqrt1_2", number(Math.sqrt(0.5))),
          Builtin.constant("SQRT2", "sec-math.sqrt2", number(Math.sqrt(2))),
          Builtin.unsupportedMethod("Math", "f16round"),
          Builtin.toStringTag("Math", "sec-math-%symbol.tostringtag%"));

  private MathBuiltins() {}

  private static Builtin unary(String name, String section, DoubleUnaryOperator function) {
    return method(name, 1, section, call -> number(function.applyAsDouble(call.numberAt(0))));
  }

  private static Value fold(Call call, double identity, DoubleBinaryOperator operator) {
    call.realm().meter().spend(call.count());
    double result = identity;
    for (int i = 0; i < call.count(); i++) {
      result = operator.applyAsDouble(result, call.numberAt(i));
    }
    return number(result);
  }

  private static Value imul(Call call) {
    int product = Conversions.toInt32(call.numberAt(0)) * Conversions.toInt32(call.numberAt(1));
    return number(product);
  }

  private static Value hypot(Call call) {
    call.realm().charge(call.count());
    double[] sides =
        IntStream.range(0, call.count()).mapToDouble(i -> Math.abs(call.numberAt(i))).toArray();
    double longest = Arrays.stream(sides).filter(side -> !Double.isNaN(side)).max().orElse(0);
    if (Double.isInfinite(longest)) {
      return number(longest);
    }
    double scale = longest == 0 ? 1 : longest;
    return number(
        Math.sqrt(Arrays.stream(sides).map(side -> (side / scale) * (side / scale)).sum()) * scale);
  }

  /** By the series for 2 atanh(s), with the rounding of its first term carried along. */
  private static double log2(double x) {
    if (x <= 0 || !Double.isFinite(x)) {
      return StrictMath.log(x);
    }
    int exponent = (int) Math.round(StrictMath.log(x) * LOG2E);
    double f = Math.scalb(x, -exponent) - 1;
    double s = f / (2 + f);
    double series = 0;
    for (int odd = 25; odd >= 3; odd -= 2) {
      series = (series + 1.0 / odd) * s * s;
    }
    double rest = Math.fma(-s, f, f - 2 * s) / (2 + f) + s * series;
    double high = 2 * s * LOG2E;
    double low = Math.fma(2 * s, LOG2E, -high) + 2 * s * LOG2E_REMAINDER + 2 * rest * LOG2E;
    double sum = exponent + high;
    return sum + ((exponent - sum) + high + low);
  }

  private static double asinh(double x) {
    if (x > 2) {
      return x > HUGE
          ? StrictMath.log(x) + LN2
          : StrictMath.log(2 * x + 1 / (Math.sqrt(x * x + 1) + x));
    }
    return StrictMath.log1p(x + x * x / (1 + Math.sqrt(1 + x * x)));
  }

  private static double acosh(double x) {
    if (x > 2) {
      return x > HUGE
          ? StrictMath.log(x) + LN2
          : StrictMath.log(2 * x - 1 / (Math.sqrt(x * x - 1) + x));
    }
    double excess = x - 1;
    return x < 1 ? Double.NaN : StrictMath.log1p(excess + Math.sqrt(2 * excess + excess * excess));
  }

  private static double atanh(double x) {
    return StrictMath.log1p(x < 0.5 ? 2 * x + 2 * x * x / (1 - x) : 2 * x / (1 - x)) / 2;
  }
}
