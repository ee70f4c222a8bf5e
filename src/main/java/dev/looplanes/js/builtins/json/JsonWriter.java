package dev.looplanes.js.builtins.json;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.array.ArrayLike;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.JsWrapper;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call of {@code JSON.stringify}. */
final class JsonWriter {
  /** An object being written, and how its holder names it. */
  private record Step(JsString key, JsObject object, boolean isElement) {
    String label() {
      if (isElement) {
        return "index " + key;
      }
      return key.length() == 0 ? "<anonymous>" : "property '" + key + "'";
    }

    String description() {
      String name = Wording.constructorName(object);
      return "object with constructor '" + (name.isEmpty() ? "Object" : name) + "'";
    }
  }

  private static final int WIDEST_INDENT = 10;
  private static final JsString TO_JSON = string("toJSON");

  private final Realm realm;
  private final @Nullable JsFunction replacer;
  private final @Nullable Set<JsString> allowedKeys;
  private final String indent;
  private final StringBuilder output = new StringBuilder();
  private final List<Step> path = new ArrayList<>();

  private JsonWriter(Call call) {
    realm = call.realm();
    replacer = call.argument(1) instanceof JsFunction function ? function : null;
    allowedKeys =
        call.argument(1) instanceof JsArray keys ? keysIn(new ArrayLike(realm, keys)) : null;
    indent = indentFor(unwrap(call.argument(2)));
  }

  static Value stringify(Call call) {
    JsonWriter writer = new JsonWriter(call);
    JsObject root = call.realm().newObject();
    root.put("", call.argument(0));
    Value value = writer.valueToWrite(root, string(""));
    if (value == null) {
      return UNDEFINED;
    }
    writer.write(root, string(""), value);
    return string(writer.output.toString());
  }

  private static Set<JsString> keysIn(ArrayLike list) {
    Set<JsString> keys = new LinkedHashSet<>();
    for (long index = 0; index < list.length(); index++) {
      Value key = unwrap(list.get(index));
      if (key instanceof JsString || key instanceof JsNumber) {
        keys.add(Conversions.toJsString(key));
      }
    }
    return keys;
  }

  private static String indentFor(Value space) {
    if (space instanceof JsString text) {
      return text.toString().substring(0, Math.min(WIDEST_INDENT, text.length()));
    }
    return space instanceof JsNumber
        ? " ".repeat((int) Math.min(WIDEST_INDENT, Conversions.toLength(space)))
        : "";
  }

  private static Value unwrap(Value value) {
    if (!(value instanceof JsWrapper wrapper)) {
      return value;
    }
    return switch (wrapper.primitive().typeOf()) {
      case "number" -> number(Conversions.toNumber(value));
      case "string" -> Conversions.toJsString(value);
      case "symbol" -> value;
      default -> wrapper.primitive();
    };
  }

  /** Every index of an array, or the enumerable keys of anything else. */
  static void forEachKey(Realm realm, JsObject object, Consumer<JsString> action) {
    if (object instanceof JsArray array) {
      for (long index = 0, length = array.length(); index < length; index++) {
        action.accept(Keys.ofIndex(index));
      }
    } else {
      AbstractOperations.enumerableKeys(realm, object).forEach(action);
    }
  }

  /** Null for what JSON leaves out. */
  private @Nullable Value valueToWrite(JsObject holder, JsString key) {
    realm.meter().spend(120);
    Value value = holder.get(key);
    if ((value instanceof JsObject || value instanceof JsBigInt)
        && realm.get(value, TO_JSON) instanceof JsFunction toJson) {
      value = toJson.call(value, key);
    }
    value = unwrap(replacer == null ? value : replacer.call(holder, key, value));
    return value.isUndefined() || value instanceof JsFunction || value instanceof JsSymbol
        ? null
        : value;
  }

  private void write(JsObject holder, JsString key, Value value) {
    if (value instanceof JsObject object) {
      realm.nested(() -> writeObject(new Step(key, object, holder instanceof JsArray)));
    } else if (value instanceof JsString) {
      writeQuoted(value.toString());
    } else if (value instanceof JsBigInt) {
      throw JsException.typeError("Do not know how to serialize a BigInt");
    } else {
      emit(
          value instanceof JsNumber number && !Double.isFinite(number.value())
              ? "null"
              : value.toString());
    }
  }

  private JsObject writeObject(Step step) {
    JsObject object = step.object();
    boolean isArray = object instanceof JsArray;
    refuseCycle(step);
    path.add(step);
    emit(isArray ? "[" : "{");
    int opened = output.length();
    Consumer<JsString> writeMember = key -> writeMember(object, key, opened);
    if (isArray || allowedKeys == null) {
      forEachKey(realm, object, writeMember);
    } else {
      allowedKeys.forEach(writeMember);
    }
    path.remove(path.size() - 1);
    if (output.length() > opened) {
      breakLine();
    }
    emit(isArray ? "]" : "}");
    return object;
  }

  private void writeMember(JsObject holder, JsString key, int opened) {
    Value value = valueToWrite(holder, key);
    if (value == null && !(holder instanceof JsArray)) {
      return;
    }
    emit(output.length() > opened ? "," : "");
    breakLine();
    if (!(holder instanceof JsArray)) {
      writeQuoted(key.toString());
      emit(indent.isEmpty() ? ":" : ": ");
    }
    write(holder, key, AbstractOperations.orNull(value));
  }

  private void breakLine() {
    if (!indent.isEmpty()) {
      emit("\n" + indent.repeat(path.size()));
    }
  }

  private void emit(String piece) {
    Texts.append(realm, output, piece);
  }

  private void writeQuoted(String text) {
    realm.meter().spend(text.length() * 2L, text.length() * 2L);
    output.append('"');
    for (int i = 0; i < text.length(); ) {
      Metering.chargeRound(output.length(), 1);
      int codePoint = text.codePointAt(i);
      i += Character.charCount(codePoint);
      int escape = "\"\\\b\f\n\r\t".indexOf(codePoint);
      if (escape >= 0) {
        emit("\\" + "\"\\bfnrt".charAt(escape));
      } else if (codePoint < ' ' || Texts.isSurrogate(codePoint)) {
        emit("\\u" + HexFormat.of().toHexDigits((char) codePoint));
      } else {
        output.appendCodePoint(codePoint);
      }
    }
    emit("\"");
  }

  private void refuseCycle(Step closing) {
    realm.meter().spend(path.size());
    for (int i = 0; i < path.size(); i++) {
      if (path.get(i).object() == closing.object()) {
        throw JsException.typeError(describeCycle(path.subList(i, path.size()), closing));
      }
    }
  }

  private static String describeCycle(List<Step> circle, Step closing) {
    StringBuilder message =
        new StringBuilder(
            "Converting circular structure to JSON\n    --> starting at " + closing.description());
    for (int i = 1; i < circle.size(); i++) {
      if (i <= 2 || i == circle.size() - 1) {
        message
            .append("\n    |     ")
            .append(circle.get(i).label())
            .append(" -> ")
            .append(circle.get(i).description());
      } else if (i == 3) {
        message.append("\n    |     ...");
      }
    }
    return message + "\n    --- " + closing.label() + " closes the circle";
  }
}
