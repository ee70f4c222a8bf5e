package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.util.List;

/** {@code Symbol} and its prototype. */
final class SymbolBuiltins {
  static final List<Builtin> STATICS =
      List.of(
          method("for", 1, "sec-symbol.for", call -> call.realm().symbolFor(call.textAt(0))),
          method("keyFor", 1, "sec-symbol.keyfor", SymbolBuiltins::keyFor),
          Builtin.constant("asyncIterator", "sec-symbol.asynciterator", JsSymbol.ASYNC_ITERATOR),
          Builtin.constant("hasInstance", "sec-symbol.hasinstance", JsSymbol.HAS_INSTANCE),
          Builtin.constant(
              "isConcatSpreadable", "sec-symbol.isconcatspreadable", JsSymbol.IS_CONCAT_SPREADABLE),
          Builtin.constant("iterator", "sec-symbol.iterator", JsSymbol.ITERATOR),
          Builtin.constant("match", "sec-symbol.match", JsSymbol.MATCH),
          Builtin.constant("matchAll", "sec-symbol.matchall", JsSymbol.MATCH_ALL),
          Builtin.constant("replace", "sec-symbol.replace", JsSymbol.REPLACE),
          Builtin.constant("search", "sec-symbol.search", JsSymbol.SEARCH),
          Builtin.constant("species", "sec-symbol.species", JsSymbol.SPECIES),
          Builtin.constant("split", "sec-symbol.split", JsSymbol.SPLIT),
          Builtin.constant("toPrimitive", "sec-symbol.toprimitive", JsSymbol.TO_PRIMITIVE),
          Builtin.constant("toStringTag", "sec-symbol.tostringtag", JsSymbol.TO_STRING_TAG),
          Builtin.constant("unscopables", "sec-symbol.unscopables", JsSymbol.UNSCOPABLES),
          Builtin.constant("dispose", "sec-symbol.dispose", JsSymbol.DISPOSE),
          Builtin.constant("asyncDispose", "sec-symbol.asyncdispose", JsSymbol.ASYNC_DISPOSE));

  static final List<Builtin> MEMBERS =
      List.of(
          method(
              "toString",
              0,
              "sec-symbol.prototype.tostring",
              call -> Texts.make(call, self(call, "toString").toString())),
          method("valueOf", 0, "sec-symbol.prototype.valueof", call -> self(call, "valueOf")),
          Builtin.getter(
              string("description"),
              "sec-symbol.prototype.description",
              call -> descriptionOf(self(call, "description"))),
          Builtin.toStringTag("Symbol", "sec-symbol.prototype-%symbol.tostringtag%"),
          method(
              JsSymbol.TO_PRIMITIVE,
              1,
              "sec-symbol.prototype-%symbol.toprimitive%",
              call -> self(call, "[Symbol.toPrimitive]")));

  private SymbolBuiltins() {}

  static Value construct(Call call) {
    if (call.newTarget() != null) {
      throw JsException.typeError("Symbol is not a constructor");
    }
    return new JsSymbol(call.argument(0).isUndefined() ? null : call.textAt(0));
  }

  private static JsSymbol self(Call call, String method) {
    return AbstractOperations.primitiveReceiver(call, JsSymbol.class, "Symbol", method);
  }

  private static Value descriptionOf(JsSymbol symbol) {
    String description = symbol.description();
    return description == null ? UNDEFINED : string(description);
  }

  private static Value keyFor(Call call) {
    if (!(call.argument(0) instanceof JsSymbol symbol)) {
      throw JsException.typeError(Wording.plain(call.argument(0)) + " is not a symbol");
    }
    return call.realm().isRegistered(symbol) ? descriptionOf(symbol) : UNDEFINED;
  }
}
