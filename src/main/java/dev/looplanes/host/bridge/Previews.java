package dev.looplanes.host.bridge;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.builtins.collection.JsCollection;
import dev.looplanes.js.builtins.collection.JsMap;
import dev.looplanes.js.builtins.date.JsDate;
import dev.looplanes.js.builtins.regexp.JsRegExp;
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
import dev.looplanes.js.vm.Closure;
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
  private static final int LONGEST_STRING = 1000;

  /** Reading a string joins its pieces, which for a longer one could fill the memory. */
  private static final int LONGEST_STRING_READ = 1 << 20;

  private Previews() {}

  public static String of(Value value) {
    return Gist.shorten(describe(value, true));
  }

  /** Says more than {@link #of} about an instance or a collection, whose parts may have changed. */
  static String ofVariable(Value value) {
    if (value instanceof JsCollection collection) {
      StringJoiner entries = new StringJoiner(", ", " {", "}");
      for (Map.Entry<Value, Value> entry : collection.firstEntries(MOST_MEMBERS)) {
        String key = collection instanceof JsMap ? describe(entry.getKey(), false) + " => " : "";
        entries.add(key + describe(entry.getValue(), false));
      }
      String type = Wording.constructorName(collection) + "(" + collection.size() + ")";
      return Gist.shorten(type + (collection.size() > MOST_MEMBERS ? entries.add("…") : entries));
    }
    if (value instanceof JsDate date) {
      return date.isValid() ? date.isoText() : "Invalid Date";
    }
    if (value instanceof JsRegExp pattern) {
      return Gist.shorten("/" + oneLine(pattern.source()) + "/" + pattern.flags());
    }
    if (value instanceof JsObject object && object.getClass() == JsObject.class) {
      String type = Wording.constructorName(object);
      boolean isPlain = type.isEmpty() || type.equals("Object");
      Map<PropertyKey, Value> first = object.peek(MOST_MEMBERS + 1);
      String members = isPlain && object.isBare() ? "{}" : members(first);
      return Gist.shorten(isPlain ? members : type + " " + members);
    }
    return of(value);
  }

  /** A string whole, unless it is very long. */
  static String inFull(Value value) {
    if (value instanceof JsString text && text.length() <= LONGEST_STRING_READ) {
      String whole = text.toString();
      String start = whole.substring(0, Math.min(whole.length(), LONGEST_STRING));
      return "'" + start.replace("\n", "\\n") + (whole.length() > LONGEST_STRING ? "…'" : "'");
    }
    if (value instanceof JsFunction function) {
      boolean isClass = function instanceof Closure closure && closure.isClass();
      return ((isClass ? "class " : "function ") + oneLine(function.name())).strip();
    }
    return ofVariable(value);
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
      return text.length() > LONGEST_STRING ? "'…'" : "'" + oneLine(text.toString()) + "'";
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
      return type.isEmpty() || type.equals("Object")
          ? members(opens ? object.peek(MOST_MEMBERS + 1) : Map.of())
          : type + " {…}";
    }
    return value.toString();
  }

  private static String members(Map<PropertyKey, Value> first) {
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
