package dev.looplanes.js.builtins.string;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The string methods that look for text or for a pattern. */
final class StringSearch {
  private StringSearch() {}

  static int position(Value wanted, String text, int whenUndefined) {
    return wanted.isUndefined()
        ? whenUndefined
        : (int) Math.min(Conversions.toLength(wanted), text.length());
  }

  static Value indexOf(Call call, String text) {
    return number(
        Texts.search(call.realm(), text, call.textAt(0), position(call.argument(1), text, 0)));
  }

  static Value lastIndexOf(Call call, String text) {
    String wanted = call.textAt(0);
    double from = call.numberAt(1);
    int at = Double.isNaN(from) ? text.length() : position(number(from), text, 0);
    while (at >= 0 && !Texts.occursAt(call.realm(), text, wanted, at)) {
      at--;
    }
    return number(at);
  }

  static Value includes(Call call, String text) {
    return bool(
        Texts.search(
                call.realm(),
                text,
                plainText(call, "includes"),
                position(call.argument(1), text, 0))
            >= 0);
  }

  static Value startsWith(Call call, String text) {
    return bool(
        Texts.occursAt(
            call.realm(),
            text,
            plainText(call, "startsWith"),
            position(call.argument(1), text, 0)));
  }

  static Value endsWith(Call call, String text) {
    String wanted = plainText(call, "endsWith");
    return bool(
        Texts.occursAt(
            call.realm(),
            text,
            wanted,
            position(call.argument(1), text, text.length()) - wanted.length()));
  }

  private static String plainText(Call call, String method) {
    if (isRegExp(call.argument(0))) {
      throw JsException.typeError(
          "First argument to String.prototype." + method + " must not be a regular expression");
    }
    return call.textAt(0);
  }

  static boolean isRegExp(Value value) {
    Value wish = value instanceof JsObject object ? object.get(JsSymbol.MATCH) : FALSE;
    return wish.isUndefined() ? value instanceof JsRegExp : wish.isTruthy();
  }

  /** The result of the first argument's own method for this job, or null if it has none. */
  private static @Nullable Value delegate(Call call, String method, JsSymbol job, Value... more) {
    AbstractOperations.requireReceiver(call, "String.prototype." + method);
    JsFunction handler =
        call.argument(0) instanceof JsObject pattern
            ? AbstractOperations.methodOf(call.realm(), pattern, job)
            : null;
    if (handler == null) {
      return null;
    }
    return more.length == 0
        ? handler.call(call.argument(0), call.receiver())
        : handler.call(call.argument(0), call.receiver(), more[0]);
  }

  static Value throughRegExp(Call call, String method, JsSymbol job, String flags) {
    Value result = delegate(call, method, job);
    if (result != null) {
      return result;
    }
    Value text = Conversions.toJsString(call.receiver());
    return call.realm()
        .invoke(call.realm().newRegExp(Texts.orElse(call.argument(0), ""), flags), job, text);
  }

  static Value matchAll(Call call) {
    requireGlobal(call, "String.prototype.matchAll called with a non-global RegExp argument");
    return throughRegExp(call, "matchAll", JsSymbol.MATCH_ALL, "g");
  }

  private static void requireGlobal(Call call, String complaint) {
    if (call.argument(0) instanceof JsObject pattern
        && isRegExp(pattern)
        && !Conversions.toText(pattern.get("flags")).contains("g")) {
      throw JsException.typeError(complaint);
    }
  }

  static Value replace(Call call, String method, boolean all) {
    if (all) {
      requireGlobal(call, "String.prototype.replaceAll called with a non-global RegExp argument");
    }
    Value result = delegate(call, method, JsSymbol.REPLACE, call.argument(1));
    if (result != null) {
      return result;
    }
    String text = Texts.receiver(call, method);
    JsString wanted = Conversions.toJsString(call.argument(0));
    Substitution replacement = new Substitution(call.realm(), text, call.argument(1));
    int at = Texts.search(call.realm(), text, wanted.toString(), 0);
    while (at >= 0) {
      replacement.replace(at, List.of(wanted), UNDEFINED);
      int next = at + Math.max(1, wanted.length());
      at =
          all && next <= text.length()
              ? Texts.search(call.realm(), text, wanted.toString(), next)
              : -1;
    }
    return replacement.result();
  }

  static long limitOf(Value limit) {
    return limit.isUndefined()
        ? JsArray.MAX_LENGTH
        : Integer.toUnsignedLong(Conversions.toInt32(Conversions.toNumber(limit)));
  }

  static Value split(Call call) {
    Value result = delegate(call, "split", JsSymbol.SPLIT, call.argument(1));
    if (result != null) {
      return result;
    }
    String text = Texts.receiver(call, "split");
    long limit = limitOf(call.argument(1));
    if (call.argument(0).isUndefined()) {
      return limit == 0 ? call.realm().newArray() : call.realm().newArray(string(text));
    }
    String separator = call.textAt(0);
    int lastStart = separator.isEmpty() ? text.length() - 1 : text.length();
    return WorkInProgress.collect(
        call.realm(),
        pieces -> {
          int start = 0;
          for (long count = 0; count < limit && start <= lastStart; count++) {
            int end =
                separator.isEmpty()
                    ? start + 1
                    : Texts.search(call.realm(), text, separator, start);
            end = end < 0 ? text.length() : end;
            call.realm().charge(2);
            call.realm().chargeText(end - start);
            pieces.accept(Texts.part(text, start, end));
            start = end + separator.length();
          }
        });
  }
}
