package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.meter.Meter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An error's {@code stack}. As in Node, its frames are those of the moment it is captured, and its
 * first line has the name and message of the moment it is first read.
 */
public final class ErrorStacks {
  public static final int DEFAULT_FRAMES = 10;

  private static final int MOST_FRAMES = 200;
  private static final int COST = 1000;

  private static final String LINE_START = "\n    at ";

  private ErrorStacks() {}

  static void capture(Realm realm, JsObject target, @Nullable Value hiddenFrom) {
    int limit = frameLimit(realm);
    List<String> lines = realm.stack().describe(hiddenFrom, limit);
    String running = joined(lines);
    String frames = running + joined(AsyncTrace.lines(realm, limit - lines.size()));
    realm.meter().spend(COST + running.length(), frames.length() * 2L + Meter.BYTES_PER_OBJECT * 3);
    target.define(
        Keys.STACK, Property.onFirstRead(() -> string(headline(target) + frames), Property.HIDDEN));
  }

  private static String joined(List<String> lines) {
    return lines.isEmpty() ? "" : LINE_START + String.join(LINE_START, lines);
  }

  private static int frameLimit(Realm realm) {
    return (realm.prototype(ErrorKind.ERROR).get(Keys.CONSTRUCTOR) instanceof JsObject type
            && type.get("stackTraceLimit") instanceof JsNumber limit)
        ? (int) Math.min(Conversions.toLength(limit), MOST_FRAMES)
        : DEFAULT_FRAMES;
  }

  /** What {@code Error.prototype.toString} gives. */
  public static String headline(JsObject error) {
    String name = textOr(error.get(Keys.NAME), "Error");
    String message = textOr(error.get(Keys.MESSAGE), "");
    long length = (long) name.length() + message.length();
    Metering.charge(length / 2, length * 2);
    return name.isEmpty() || message.isEmpty() ? name + message : name + ": " + message;
  }

  private static String textOr(Value value, String fallback) {
    return value.isUndefined() ? fallback : Conversions.toText(value);
  }
}
