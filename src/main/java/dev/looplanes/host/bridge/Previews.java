package dev.looplanes.host.bridge;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.JsPromise;
import java.util.Objects;
import java.util.StringJoiner;

/** Short texts for values in steps. Making one never runs the program's code. */
public final class Previews {
  private static final int LONGEST_TEXT = 40;

  private Previews() {}

  public static String of(Value value) {
    return Gist.shorten(describe(value, true));
  }

  private static String describe(Value value, boolean opens) {
    if (value instanceof JsString text) {
      return text.length() > 1000 ? "'…'" : "'" + oneLine(text.toString()) + "'";
    }
    if (value instanceof JsBigInt big) {
      return big.value().bitLength() > 128 ? "…n" : big + "n";
    }
    if (value instanceof JsFunction function) {
      return function.name().isEmpty() ? "function" : function.name();
    }
    if (value instanceof JsError error) {
      return oneLine(Wording.headline(error));
    }
    if (value instanceof JsPromise) {
      return "Promise";
    }
    if (value instanceof JsArray array) {
      StringJoiner items = new StringJoiner(", ", "[", "]");
      int shown = (int) Math.min(array.length(), opens ? 3 : 0);
      for (int i = 0; i < shown; i++) {
        items.add(describe(Objects.requireNonNullElse(array.plainElement(i), UNDEFINED), false));
      }
      return (array.length() > shown ? items.add("…") : items).toString();
    }
    if (value instanceof JsObject object) {
      String type = Wording.constructorName(object);
      return type.isEmpty() || type.equals("Object") ? "{…}" : type + " {…}";
    }
    return value.toString();
  }

  /** An error's name and message, at more length than a preview has. */
  public static String ofError(Value error) {
    String text =
        error instanceof JsError object
            ? Wording.headline(object).lines().findFirst().orElse("")
            : of(error);
    return text.length() > 200 ? text.substring(0, 200) + "…" : text;
  }

  private static String oneLine(String text) {
    boolean isLong = text.codePointCount(0, text.length()) > LONGEST_TEXT;
    return (isLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT)) + "…" : text)
        .replace("\n", "\\n");
  }
}
