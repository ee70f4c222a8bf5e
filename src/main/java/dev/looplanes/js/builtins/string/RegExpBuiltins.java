package dev.looplanes.js.builtins.string;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.NativeFunction;
import java.util.List;
import java.util.function.Function;

/** {@code RegExp} and its prototype. */
public final class RegExpBuiltins {
  public static final List<Builtin> STATICS =
      List.of(
          Builtin.unsupportedMethod("RegExp", "escape"),
          AbstractOperations.species("sec-get-regexp-%symbol.species%"));

  public static final List<Builtin> MEMBERS =
      List.of(
          method(
              "exec",
              1,
              "sec-regexp.prototype.exec",
              call ->
                  RegExpMatching.exec(
                      call.realm(),
                      call.receiverAs(JsRegExp.class, "RegExp.prototype.exec"),
                      call.textAt(0))),
          flag("dotAll", 's', "sec-get-regexp.prototype.dotAll"),
          field(
              "flags",
              "sec-get-regexp.prototype.flags",
              string(""),
              regExp -> string(regExp.flags())),
          flag("global", 'g', "sec-get-regexp.prototype.global"),
          flag("hasIndices", 'd', "sec-get-regexp.prototype.hasIndices"),
          flag("ignoreCase", 'i', "sec-get-regexp.prototype.ignorecase"),
          flag("multiline", 'm', "sec-get-regexp.prototype.multiline"),
          field(
              "source",
              "sec-get-regexp.prototype.source",
              string("(?:)"),
              regExp -> string(regExp.source())),
          flag("sticky", 'y', "sec-get-regexp.prototype.sticky"),
          flag("unicode", 'u', "sec-get-regexp.prototype.unicode"),
          flag("unicodeSets", 'v', "sec-get-regexp.prototype.unicodesets"),
          Builtin.unsupportedMethod("RegExp.prototype", "compile"),
          method("toString", 0, "sec-regexp.prototype.tostring", RegExpBuiltins::toText),
          method(
              "test",
              1,
              "sec-regexp.prototype.test",
              call -> bool(self(call, "test").execute(call.realm(), call.textAt(0)) != null)),
          method(
              JsSymbol.MATCH,
              1,
              "sec-regexp.prototype-%symbol.match%",
              call -> new RegExpMatching(call, "@@match").match()),
          method(
              JsSymbol.MATCH_ALL,
              1,
              "sec-regexp-prototype-%symbol.matchall%",
              call -> new RegExpMatching(call, "@@matchAll").matchAll()),
          method(
              JsSymbol.REPLACE,
              2,
              "sec-regexp.prototype-%symbol.replace%",
              call -> new RegExpMatching(call, "@@replace").replace(call.argument(1))),
          method(
              JsSymbol.SEARCH,
              1,
              "sec-regexp.prototype-%symbol.search%",
              call -> new RegExpMatching(call, "@@search").search()),
          method(
              JsSymbol.SPLIT,
              2,
              "sec-regexp.prototype-%symbol.split%",
              call ->
                  new RegExpMatching(call, "@@split")
                      .split(StringSearch.limitOf(call.argument(1)))));

  private RegExpBuiltins() {}

  private static Builtin flag(String name, char letter, String section) {
    return field(name, section, UNDEFINED, regExp -> bool(regExp.hasFlag(letter)));
  }

  private static Builtin field(
      String name, String section, Value onPrototype, Function<JsRegExp, Value> read) {
    return Builtin.getter(
        string(name),
        section,
        call ->
            call.receiver() == call.realm().prototype(Intrinsic.REGEXP)
                ? onPrototype
                : read.apply(call.receiverAs(JsRegExp.class, "RegExp.prototype." + name)));
  }

  public static Value construct(Call call) {
    JsRegExp model = call.argument(0) instanceof JsRegExp given ? given : null;
    if (model != null && call.newTarget() == null && call.argument(1).isUndefined()) {
      return model;
    }
    JsObject regExp =
        call.realm()
            .newRegExp(
                model == null ? Texts.orElse(call.argument(0), "") : model.source(),
                Texts.orElse(call.argument(1), model == null ? "" : model.flags()));
    regExp.setPrototype(AbstractOperations.prototypeFor(call, Intrinsic.REGEXP));
    return regExp;
  }

  /**
   * The methods here match directly, where the specification would call a program's own {@code
   * exec}.
   */
  static JsRegExp self(Call call, String method) {
    if (call.receiver() instanceof JsObject object
        && object.get("exec") instanceof JsFunction exec
        && !(exec instanceof NativeFunction)) {
      throw new Halt.Unsupported("RegExp with a replaced exec");
    }
    return call.receiverAs(JsRegExp.class, "RegExp.prototype." + method);
  }

  private static Value toText(Call call) {
    JsObject regExp = call.receiverAs(JsObject.class, "RegExp.prototype.toString");
    return Texts.make(
        call,
        "/"
            + Conversions.toText(regExp.get("source"))
            + "/"
            + Conversions.toText(regExp.get("flags")));
  }
}
