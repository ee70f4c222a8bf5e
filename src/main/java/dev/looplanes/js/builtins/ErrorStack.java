package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import org.jspecify.annotations.Nullable;

/**
 * The {@code stack} of an error that the program makes. As in Node, the frames are those of the
 * moment it was made, and the first line has the name and message of the moment it is first read.
 */
final class ErrorStack {
  static final int DEFAULT_FRAMES = 10;

  private final JsObject error;
  private final String frames;
  private @Nullable Value text;

  private ErrorStack(JsObject error, String frames) {
    this.error = error;
    this.frames = frames;
  }

  /** Takes over a stack that the realm has just captured. */
  static void adopt(Realm realm, JsObject error) {
    String frames = error.get(Keys.STACK).toString().substring(Wording.headline(error).length());
    ErrorStack stack = new ErrorStack(error, firstLines(frames, frameLimit(realm)));
    realm.charge(8);
    error.define(
        Keys.STACK,
        Property.accessor(
            realm.newFunction("", 0, stack::read),
            realm.newFunction("", 1, stack::write),
            Property.CONFIGURABLE));
  }

  private static long frameLimit(Realm realm) {
    return realm.prototype(ErrorKind.ERROR).get(Keys.CONSTRUCTOR) instanceof JsObject type
            && type.get("stackTraceLimit") instanceof JsNumber limit
        ? Conversions.toLength(limit)
        : DEFAULT_FRAMES;
  }

  /** Each line begins with its line break. */
  private static String firstLines(String lines, long count) {
    int end = 0;
    for (long kept = 0; kept < count && end >= 0; kept++) {
      end = lines.indexOf('\n', end + 1);
    }
    return end < 0 ? lines : lines.substring(0, end);
  }

  private Value read(Call call) {
    if (text == null) {
      // A getter for the message may itself ask for the stack.
      text = string(Wording.headline(error) + frames);
      text = Texts.make(call, ErrorBuiltins.headline(error) + frames);
    }
    return text;
  }

  private Value write(Call call) {
    text = call.argument(0);
    return UNDEFINED;
  }
}
