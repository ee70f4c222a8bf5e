package dev.looplanes.host.bridge;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.trace.Task;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Short texts for values in steps. Making one never runs the program's code. */
public final class Previews {
  static final int MOST_MEMBERS = 3;
  private static final int LONGEST_TEXT = 40;

  private Previews() {}

  public static String of(Value value) {
    return Gist.shorten(describe(value, true));
  }

  /** A timer's delay as the program gave it, if it gave one. */
  public static Task.@Nullable Requested ofDelay(Value delay) {
    return delay.isUndefined()
        ? null
        : new Task.Requested(
            of(delay), delay instanceof JsNumber millis ? millis.value() : Double.NaN);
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
    if (value instanceof JsPromise promise) {
      return switch (promise.state()) {
        case PENDING -> "Promise {<pending>}";
        case FULFILLED -> "Promise {" + (opens ? describe(promise.result(), false) : "…") + "}";
        case REJECTED -> "Promise {<rejected>}";
      };
    }
    if (value instanceof JsArray array) {
      StringJoiner items = new StringJoiner(", ", "[", "]");
      int shown = (int) Math.min(array.length(), opens ? MOST_MEMBERS : 0);
      for (int i = 0; i < shown; i++) {
        items.add(describe(Objects.requireNonNullElse(array.plainElement(i), UNDEFINED), false));
      }
      return (array.length() > shown ? items.add("…") : items).toString();
    }
    if (value instanceof JsObject object) {
      String type = Wording.constructorName(object);
      return type.isEmpty() || type.equals("Object") ? members(object, opens) : type + " {…}";
    }
    return value.toString();
  }

  private static String members(JsObject object, boolean opens) {
    Map<PropertyKey, Value> first = opens ? object.peek(MOST_MEMBERS + 1) : Map.of();
    StringJoiner members = new StringJoiner(", ", "{", "}");
    first.entrySet().stream()
        .limit(MOST_MEMBERS)
        .forEach(
            member ->
                members.add(
                    oneLine(member.getKey().toString())
                        + ": "
                        + describe(member.getValue(), false)));
    return (first.isEmpty() || first.size() > MOST_MEMBERS ? members.add("…") : members).toString();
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
