package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.NativeFunction;
import dev.looplanes.js.vm.Realm;
import java.util.Iterator;
import java.util.List;

/** Node's {@code util.format}: the arguments of {@code console.log} as one text. */
public final class Formatter {
  private static final String SPECIFIERS = "sdifjoOc";

  private final Realm realm;
  private final Inspector inspector;

  public Formatter(Realm realm) {
    this.realm = realm;
    this.inspector = new Inspector(realm);
  }

  public String format(List<Value> arguments) {
    Iterator<Value> rest = arguments.iterator();
    StringBuilder text = new StringBuilder();
    if (rest.hasNext()) {
      Value first = rest.next();
      if (first instanceof JsString && rest.hasNext()) {
        substitute(first.toString(), rest, text);
      } else {
        append(text, plain(first));
      }
    }
    boolean quotes =
        realm.edition().quotesLoggedStrings()
            && !arguments.isEmpty()
            && !(arguments.get(0) instanceof JsString);
    rest.forEachRemaining(
        value -> append(text.append(' '), quotes ? inspector.inspect(value) : plain(value)));
    realm.chargeText(text.length());
    return text.toString();
  }

  private static void append(StringBuilder text, String more) {
    JsString.checkLength((long) text.length() + more.length());
    text.append(more);
  }

  private String plain(Value value) {
    return value instanceof JsString ? value.toString() : inspector.inspect(value);
  }

  private void substitute(String template, Iterator<Value> values, StringBuilder text) {
    for (int i = 0; i < template.length(); i++) {
      char c = template.charAt(i);
      char specifier = c == '%' && i + 1 < template.length() ? template.charAt(i + 1) : ' ';
      if (SPECIFIERS.indexOf(specifier) >= 0 && values.hasNext()) {
        append(text, converted(specifier, values.next()));
        i++;
      } else {
        text.append(c);
        i += specifier == '%' ? 1 : 0;
      }
    }
  }

  private String converted(char specifier, Value value) {
    if (specifier == 'c' || value instanceof JsObject || value instanceof JsBigInt) {
      realm.edition().substituted();
    }
    return switch (specifier) {
      case 's' -> asString(value);
      case 'd', 'i', 'f' -> inspector.inspect(asNumber(specifier, value));
      case 'j' -> asJson(value);
      case 'o' ->
          inspector.inspect(
              value, InspectOptions.DEFAULTS.with("showHidden", TRUE).with("depth", number(4)));
      case 'O' -> inspector.inspect(value);
      default -> "";
    };
  }

  private String asString(Value value) {
    if (!(value instanceof JsObject object)) {
      return plain(value);
    }
    return object instanceof JsFunction
            || isProgramMethod(object.get("toString"))
            || isProgramMethod(object.get(JsSymbol.TO_PRIMITIVE))
        ? Conversions.toText(object)
        : inspector.inspect(object, InspectOptions.DEFAULTS.with("depth", number(0)));
  }

  private static boolean isProgramMethod(Value method) {
    return method instanceof JsFunction && !(method instanceof NativeFunction);
  }

  private Value asNumber(char specifier, Value value) {
    if (value instanceof JsSymbol) {
      return number(Double.NaN);
    } else if (value instanceof JsBigInt && specifier != 'f') {
      return value;
    }
    return specifier == 'd'
        ? number(Conversions.toNumber(value))
        : realm.invoke(realm.global(), string(specifier == 'i' ? "parseInt" : "parseFloat"), value);
  }

  private String asJson(Value value) {
    try {
      return Conversions.toText(
          realm.invoke(realm.global().get("JSON"), string("stringify"), value));
    } catch (JsException failure) {
      if (realm.thrownBy(failure) instanceof JsError error
          && Wording.headline(error).startsWith("TypeError: Converting circular structure")) {
        return "[Circular]";
      }
      throw failure;
    }
  }
}
