package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.NULL;

import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Primitives and property keys as text. */
final class PrimitiveText {
  private static final int LONGEST_UNSPLIT_STRING = 16;

  private static final int CHARACTER_COST = 8;

  private final InspectOptions options;

  PrimitiveText(InspectOptions options) {
    this.options = options;
  }

  String of(Value value, int indentation) {
    if (value instanceof JsString text) {
      return ofString(text.toString(), indentation);
    } else if (value instanceof JsNumber number) {
      boolean negativeZero = Double.compare(number.value(), -0.0) == 0;
      return options.paint(negativeZero ? "-0" : separated(number.toString()), AnsiColour.NUMBER);
    } else if (value instanceof JsBigInt) {
      return options.paint(separated(value.toString()) + "n", AnsiColour.BIGINT);
    }
    return options.paint(value.toString(), colourOf(value));
  }

  static AnsiColour colourOf(Value primitive) {
    return primitive.equals(NULL)
        ? AnsiColour.NULL
        : AnsiColour.valueOf(primitive.typeOf().toUpperCase(Locale.ROOT));
  }

  String ofKey(PropertyKey key, boolean enumerable) {
    String text = key.toString();
    Metering.charge((long) text.length() * CHARACTER_COST);
    String name;
    if (key instanceof JsSymbol) {
      name = options.paint(escaped(text, '\''), AnsiColour.SYMBOL);
    } else if (text.equals("__proto__")) {
      name = "['__proto__']";
    } else {
      name = isBareKey(text) ? text : options.paint(quoted(text), AnsiColour.STRING);
    }
    return enumerable ? name : "[" + name + "]";
  }

  /** As in "3 more items". */
  static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  private static boolean isBareKey(String key) {
    return !key.isEmpty()
        && !Character.isDigit(key.charAt(0))
        && key.chars().allMatch(c -> c == '_' || (c < 0x80 && Character.isLetterOrDigit(c)));
  }

  private String separated(String number) {
    if (!options.numericSeparator() || !number.matches("-?[0-9.]+")) {
      return number;
    }
    int point = number.contains(".") ? number.indexOf('.') : number.length();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < number.length(); i++) {
      int fromPoint = i <= point ? point - i : i - point - 1;
      if (fromPoint > 0 && fromPoint % 3 == 0 && i > 0 && number.charAt(i - 1) != '-') {
        text.append('_');
      }
      text.append(number.charAt(i));
    }
    return text.toString();
  }

  private String ofString(String whole, int indentation) {
    int shown = (int) Math.max(0, Math.min(whole.length(), options.maxStringLength()));
    String text = whole.substring(0, shown);
    Metering.charge((long) shown * CHARACTER_COST);
    boolean byLine =
        !options.isDense()
            && shown > LONGEST_UNSPLIT_STRING
            && shown > options.breakLength() - indentation - 4;
    return (byLine ? Arrays.stream(text.split("(?<=\n)")) : Stream.of(text))
            .map(line -> options.paint(quoted(line), AnsiColour.STRING))
            .collect(Collectors.joining(" +\n" + " ".repeat(indentation + 2)))
        + (shown < whole.length()
            ? "... " + counted(whole.length() - shown, "more character")
            : "");
  }

  /** Uses the first kind of quote that needs no escape. */
  private static String quoted(String text) {
    char quote = '\'';
    if (text.contains("'") && !text.contains("\"")) {
      quote = '"';
    } else if (text.contains("'") && !text.contains("`") && !text.contains("${")) {
      quote = '`';
    }
    return quote + escaped(text, quote) + quote;
  }

  private static String escaped(String text, char quote) {
    StringBuilder result = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              int named = "\b\t\n\f\r\\".indexOf(c);
              if (named >= 0) {
                result.append('\\').append("btnfr\\".charAt(named));
              } else if (c == quote) {
                result.append('\\').append(quote);
              } else if (Character.isISOControl(c)) {
                result.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
              } else if (Character.getType(c) == Character.SURROGATE) {
                result.append("\\u").append(Integer.toHexString(c));
              } else {
                result.appendCodePoint(c);
              }
            });
    return result.toString();
  }
}
