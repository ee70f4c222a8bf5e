package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.List;

/** An error as its stack, followed by whatever the stack does not already say. */
final class ErrorText {
  private static final String FRAME = "\n    at";
  private static final JsString CAUSE = string("cause");
  private static final JsString ERRORS = string("errors");
  private static final int FEWEST_SHARED_FRAMES = 4;

  private final Inspection inspection;
  private final JsObject error;
  private final TypeName type;

  ErrorText(Inspection inspection, JsObject error, TypeName type) {
    this.inspection = inspection;
    this.error = error;
    this.type = type;
  }

  static boolean isError(Realm realm, JsObject object) {
    return object instanceof JsError || object.inheritsFrom(realm.prototype(ErrorKind.ERROR));
  }

  ObjectForm shape(List<PropertyKey> keys) {
    String stack = stackOf(error);
    if (!inspection.options().showHidden()) {
      for (JsString key : List.of(Keys.NAME, Keys.MESSAGE, Keys.STACK)) {
        if (error.get(key) instanceof JsString text && stack.contains(text.toString())) {
          keys.remove(key);
        }
      }
    }
    if (error.hasOwn(CAUSE) && !keys.contains(CAUSE)) {
      keys.add(CAUSE);
    }
    if (error.hasOwn(ERRORS) && error.get(ERRORS) instanceof JsArray && !keys.contains(ERRORS)) {
      keys.add(ERRORS);
    }
    String text = arranged(withClassName(stack));
    return ObjectForm.ofBase(text.replace("\n", "\n" + " ".repeat(inspection.indentation())), keys);
  }

  private static String stackOf(JsObject error) {
    return error.get(Keys.STACK) instanceof JsString stack && stack.isTruthy()
        ? stack.toString()
        : Wording.headline(error);
  }

  /** A subclass that sets no name of its own is still shown by its class's. */
  private String withClassName(String stack) {
    String name =
        error.get(Keys.NAME) instanceof JsString text
            ? text.toString()
            : stack.split("[:\n]", 2)[0];
    boolean opensWithName =
        stack.equals(name) || stack.startsWith(name + ":") || stack.startsWith(name + "\n");
    if (!opensWithName || !name.endsWith("Error")) {
      return stack;
    }
    String label = type.label(name);
    String heading = label.contains(name) ? label : label + " [" + name + "]";
    return heading + stack.substring(name.length());
  }

  private String arranged(String stack) {
    String message = error.get(Keys.MESSAGE) instanceof JsString text ? text.toString() : "";
    int frames =
        stack.indexOf(
            FRAME, stack.contains(message) ? stack.indexOf(message) + message.length() : 0);
    if (frames < 0) {
      return "[" + stack + "]";
    }
    List<String> lines = new ArrayList<>(stack.substring(frames + 1).lines().toList());
    if (error.get(CAUSE) instanceof JsObject cause && isError(inspection.realm(), cause)) {
      foldShared(lines, stackOf(cause).lines().toList());
    }
    return stack.substring(0, frames + 1) + String.join("\n", lines);
  }

  /** Keeps only the ends of the first long run of frames that the cause will print again. */
  private void foldShared(List<String> frames, List<String> ofCause) {
    inspection.realm().charge((long) frames.size() * ofCause.size());
    for (int start = 0; start < frames.size(); start++) {
      int match = ofCause.indexOf(frames.get(start));
      int run = 0;
      while (match >= 0
          && start + run < frames.size()
          && match + run < ofCause.size()
          && frames.get(start + run).equals(ofCause.get(match + run))) {
        run++;
      }
      if (run >= FEWEST_SHARED_FRAMES) {
        frames.subList(start + 1, start + run - 1).clear();
        String note = "    ... " + (run - 2) + " lines matching cause stack trace ...";
        frames.add(start + 1, inspection.options().paint(note, AnsiColour.UNDEFINED));
        return;
      }
    }
  }
}
