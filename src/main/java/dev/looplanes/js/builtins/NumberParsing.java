package dev.looplanes.js.builtins;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Whitespace;
import dev.looplanes.js.vm.Call;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code parseInt} and {@code parseFloat}, which read a number off the front of a text. */
final class NumberParsing {
  private static final Pattern LEADING_DECIMAL =
      Pattern.compile("[+-]?(?:Infinity|(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)");

  private NumberParsing() {}

  private static String textOf(Call call) {
    NumberBuiltins.chargeParsing(call);
    return Whitespace.trimStart(call.textAt(0));
  }

  static double parseFloat(Call call) {
    Matcher decimal = LEADING_DECIMAL.matcher(textOf(call));
    return decimal.lookingAt() ? Double.parseDouble(decimal.group()) : Double.NaN;
  }

  static double parseInt(Call call) {
    String text = textOf(call);
    int radix = Conversions.toInt32(call.numberAt(1));
    int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    if ((radix == 0 || radix == 16) && text.regionMatches(true, start, "0x", 0, 2)) {
      radix = 16;
      start += 2;
    }
    radix = radix == 0 ? 10 : radix;
    BigInteger value = BigInteger.ZERO;
    int end = start;
    for (; end < text.length() && value.bitLength() <= Double.MAX_EXPONENT + 1; end++) {
      int digit = text.charAt(end) <= 'z' ? Character.digit(text.charAt(end), radix) : -1;
      if (digit < 0) {
        break;
      }
      value = value.multiply(BigInteger.valueOf(radix)).add(BigInteger.valueOf(digit));
    }
    return end == start ? Double.NaN : value.doubleValue() * (text.startsWith("-") ? -1 : 1);
  }
}
