package dev.looplanes.js.builtins.string;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.array.ArrayQueries;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Locales;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.value.Whitespace;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import java.util.List;
import java.util.stream.Stream;

/** The members of {@code String.prototype}. */
public final class StringPrototype {
  /** A method that has its receiver as text. */
  private interface Body {
    Value run(Call call, String text);
  }

  public static final List<Builtin> MEMBERS =
      List.of(
          Builtin.constant("length", "sec-properties-of-the-string-prototype-object", number(0)),
          onText(
              "at",
              1,
              "sec-string.prototype.at",
              (call, text) ->
                  characterAt(
                      text,
                      (double) ArrayQueries.indexAt(call.argument(0), text.length()),
                      UNDEFINED)),
          onText(
              "charAt",
              1,
              "sec-string.prototype.charat",
              (call, text) ->
                  characterAt(text, Conversions.toInteger(call.argument(0)), string(""))),
          onText("charCodeAt", 1, "sec-string.prototype.charcodeat", StringPrototype::charCodeAt),
          onText(
              "codePointAt", 1, "sec-string.prototype.codepointat", StringPrototype::codePointAt),
          method("concat", 1, "sec-string.prototype.concat", StringPrototype::concat),
          onText("endsWith", 1, "sec-string.prototype.endswith", StringSearch::endsWith),
          onText("includes", 1, "sec-string.prototype.includes", StringSearch::includes),
          onText("indexOf", 1, "sec-string.prototype.indexof", StringSearch::indexOf),
          onText(
              "isWellFormed",
              0,
              "sec-string.prototype.iswellformed",
              (call, text) -> bool(UnicodeText.wellFormed(call.realm(), text).equals(text))),
          onText("lastIndexOf", 1, "sec-string.prototype.lastindexof", StringSearch::lastIndexOf),
          onText(
              "localeCompare", 1, "sec-string.prototype.localecompare", Collation::localeCompare),
          method(
              "match",
              1,
              "sec-string.prototype.match",
              call -> StringSearch.throughRegExp(call, "match", JsSymbol.MATCH, "")),
          method("matchAll", 1, "sec-string.prototype.matchall", StringSearch::matchAll),
          onText("normalize", 0, "sec-string.prototype.normalize", UnicodeText::normalize),
          onText(
              "padEnd",
              1,
              "sec-string.prototype.padend",
              (call, text) -> Texts.make(call, text + padding(call, text))),
          onText(
              "padStart",
              1,
              "sec-string.prototype.padstart",
              (call, text) -> Texts.make(call, padding(call, text) + text)),
          onText("repeat", 1, "sec-string.prototype.repeat", StringPrototype::repeat),
          method(
              "replace",
              2,
              "sec-string.prototype.replace",
              call -> StringSearch.replace(call, "replace", false)),
          method(
              "replaceAll",
              2,
              "sec-string.prototype.replaceall",
              call -> StringSearch.replace(call, "replaceAll", true)),
          method(
              "search",
              1,
              "sec-string.prototype.search",
              call -> StringSearch.throughRegExp(call, "search", JsSymbol.SEARCH, "")),
          onText("slice", 2, "sec-string.prototype.slice", StringPrototype::slice),
          method("split", 2, "sec-string.prototype.split", StringSearch::split),
          onText("substr", 2, "sec-string.prototype.substr", StringPrototype::substr),
          onText("substring", 2, "sec-string.prototype.substring", StringPrototype::substring),
          onText("startsWith", 1, "sec-string.prototype.startswith", StringSearch::startsWith),
          method(
              "toString",
              0,
              "sec-string.prototype.tostring",
              call ->
                  AbstractOperations.primitiveReceiver(call, JsString.class, "String", "toString")),
          onText(
              "toWellFormed",
              0,
              "sec-string.prototype.towellformed",
              (call, text) -> string(UnicodeText.wellFormed(call.realm(), text))),
          onText(
              "trim",
              0,
              "sec-string.prototype.trim",
              (call, text) -> changed(call, text, Whitespace.trim(text))),
          onText(
              "trimStart",
              0,
              "sec-string.prototype.trimstart",
              (call, text) -> changed(call, text, Whitespace.trimStart(text))),
          AbstractOperations.alias(
              string("trimLeft"), "String.prototype.trimleft", Intrinsic.STRING, "trimStart"),
          onText(
              "trimEnd",
              0,
              "sec-string.prototype.trimend",
              (call, text) -> changed(call, text, Whitespace.trimEnd(text))),
          AbstractOperations.alias(
              string("trimRight"), "String.prototype.trimright", Intrinsic.STRING, "trimEnd"),
          onText(
              "toLocaleLowerCase",
              0,
              "sec-string.prototype.tolocalelowercase",
              (call, text) ->
                  UnicodeText.lowerCase(
                      Locales.requireDefault(call, 0, "toLocaleLowerCase"), text)),
          onText(
              "toLocaleUpperCase",
              0,
              "sec-string.prototype.tolocaleuppercase",
              (call, text) ->
                  UnicodeText.upperCase(
                      Locales.requireDefault(call, 0, "toLocaleUpperCase"), text)),
          onText("toLowerCase", 0, "sec-string.prototype.tolowercase", UnicodeText::lowerCase),
          onText("toUpperCase", 0, "sec-string.prototype.touppercase", UnicodeText::upperCase),
          method(
              "valueOf",
              0,
              "sec-string.prototype.valueof",
              call ->
                  AbstractOperations.primitiveReceiver(call, JsString.class, "String", "valueOf")),
          method(
              JsSymbol.ITERATOR,
              0,
              "sec-string.prototype-%symbol.iterator%",
              call -> new StringIterator(call.realm(), Texts.receiver(call, "[Symbol.iterator]"))));

  /** The methods that wrap text in HTML tags. */
  public static final List<Builtin> REFUSED =
      Stream.of(
              "anchor",
              "big",
              "blink",
              "bold",
              "fixed",
              "fontcolor",
              "fontsize",
              "italics",
              "link",
              "small",
              "strike",
              "sub",
              "sup")
          .map(name -> Builtin.unsupportedMethod("String.prototype", name))
          .toList();

  private StringPrototype() {}

  private static Builtin onText(String name, int length, String section, Body body) {
    return method(name, length, section, call -> body.run(call, Texts.receiver(call, name)));
  }

  private static Value changed(Call call, String original, String result) {
    call.realm().chargeText(original.length());
    return string(result);
  }

  private static boolean isInside(String text, double index) {
    return index >= 0 && index < text.length();
  }

  private static Value characterAt(String text, double index, Value outside) {
    return isInside(text, index) ? Values.character(text.charAt((int) index)) : outside;
  }

  private static Value charCodeAt(Call call, String text) {
    double index = Conversions.toInteger(call.argument(0));
    return number(isInside(text, index) ? text.charAt((int) index) : Double.NaN);
  }

  private static Value codePointAt(Call call, String text) {
    double index = Conversions.toInteger(call.argument(0));
    return isInside(text, index) ? number(text.codePointAt((int) index)) : UNDEFINED;
  }

  private static Value concat(Call call) {
    JsString result =
        Conversions.toJsString(AbstractOperations.requireReceiver(call, "String.prototype.concat"));
    for (Value piece : call.argumentsFrom(0)) {
      result = result.concat(Conversions.toJsString(piece));
    }
    return result;
  }

  private static String padding(Call call, String text) {
    long missing = Conversions.toLength(call.argument(0)) - text.length();
    String filler = missing <= 0 ? "" : Texts.orElse(call.argument(1), " ");
    if (filler.isEmpty()) {
      return "";
    }
    Texts.checkLength((double) missing + text.length());
    return filler.repeat((int) missing / filler.length())
        + filler.substring(0, (int) missing % filler.length());
  }

  private static Value repeat(Call call, String text) {
    double count = Conversions.toInteger(call.argument(0));
    if (count < 0 || Double.isInfinite(count)) {
      throw JsException.rangeError("Invalid count value: " + Wording.plain(call.argument(0)));
    }
    Texts.checkLength(count * text.length());
    return Texts.make(call, text.repeat((int) count));
  }

  private static Value slice(Call call, String text) {
    long start = AbstractOperations.relativeIndex(call.argument(0), text.length(), 0);
    long end = AbstractOperations.relativeIndex(call.argument(1), text.length(), text.length());
    return Texts.make(call, text.substring((int) start, (int) Math.max(start, end)));
  }

  private static Value substr(Call call, String text) {
    int start = (int) AbstractOperations.relativeIndex(call.argument(0), text.length(), 0);
    int count = StringSearch.position(call.argument(1), text, text.length());
    return Texts.make(call, text.substring(start, Math.min(start + count, text.length())));
  }

  private static Value substring(Call call, String text) {
    int one = StringSearch.position(call.argument(0), text, 0);
    int other = StringSearch.position(call.argument(1), text, text.length());
    return Texts.make(call, text.substring(Math.min(one, other), Math.max(one, other)));
  }
}
