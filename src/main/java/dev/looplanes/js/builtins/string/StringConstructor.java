package dev.looplanes.js.builtins.string;

import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.array.ArrayLike;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import java.util.List;

/** {@code String} and its static methods. */
public final class StringConstructor {
  public static final List<Builtin> STATICS =
      List.of(
          method("fromCharCode", 1, "sec-string.fromcharcode", StringConstructor::fromCharCode),
          method("fromCodePoint", 1, "sec-string.fromcodepoint", StringConstructor::fromCodePoint),
          method("raw", 1, "sec-string.raw", StringConstructor::raw));

  private StringConstructor() {}

  public static Value construct(Call call) {
    Value value = call.count() == 0 ? string("") : call.argument(0);
    return value instanceof JsSymbol && call.newTarget() == null
        ? string(value.toString())
        : AbstractOperations.wrapIfConstructing(
            call, Intrinsic.STRING, Conversions.toJsString(value));
  }

  private static Value fromCharCode(Call call) {
    char[] units = new char[call.count()];
    for (int i = 0; i < units.length; i++) {
      units[i] = (char) Conversions.toInt32(call.numberAt(i));
    }
    return Texts.make(call, new String(units));
  }

  private static Value fromCodePoint(Call call) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < call.count(); i++) {
      double codePoint = call.numberAt(i);
      if (codePoint != (int) codePoint || !Character.isValidCodePoint((int) codePoint)) {
        throw JsException.rangeError("Invalid code point " + Wording.plain(call.argument(i)));
      }
      text.appendCodePoint((int) codePoint);
    }
    return Texts.make(call, text.toString());
  }

  private static Value raw(Call call) {
    Realm realm = call.realm();
    ArrayLike pieces =
        new ArrayLike(realm, realm.toObject(realm.toObject(call.argument(0)).get("raw")));
    StringBuilder text = new StringBuilder();
    for (long index = 0; index < pieces.length(); index++) {
      if (index > 0 && index < call.count()) {
        Texts.append(realm, text, call.textAt((int) index));
      }
      Texts.append(realm, text, Conversions.toText(pieces.get(index)));
    }
    return string(text.toString());
  }
}
