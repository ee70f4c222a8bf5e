package dev.looplanes.js.builtins.collection;

import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import java.util.List;
import java.util.function.Function;

/** The members of {@code Set} and its prototype. */
public final class SetBuiltins {
  public static final List<Builtin> STATICS =
      List.of(AbstractOperations.species("sec-get-set-%symbol.species%"));

  public static final List<Builtin> MEMBERS =
      List.of(
          method(
              "has",
              1,
              "sec-set.prototype.has",
              call -> bool(self(call, "Set.prototype.has").contains(call.argument(0)))),
          method("add", 1, "sec-set.prototype.add", SetBuiltins::add),
          method(
              "delete",
              1,
              "sec-set.prototype.delete",
              call -> bool(self(call, "Set.prototype.delete").remove(call.argument(0)))),
          method(
              "clear",
              0,
              "sec-set.prototype.clear",
              call -> MapBuiltins.clear(self(call, "Set.prototype.clear"))),
          method(
              "entries",
              0,
              "sec-set.prototype.entries",
              call ->
                  new CollectionIterator(
                      call.realm(), self(call, "Set.prototype.entries"), IterationKind.ENTRIES)),
          method(
              "forEach",
              1,
              "sec-set.prototype.foreach",
              call -> MapBuiltins.forEach(call, self(call, "Set.prototype.forEach"))),
          Builtin.getter(
              string("size"),
              "sec-get-set.prototype.size",
              call -> number(self(call, "get Set.prototype.size").size())),
          method(
              "values",
              0,
              "sec-set.prototype.values",
              call ->
                  new CollectionIterator(
                      call.realm(), self(call, "Set.prototype.values"), IterationKind.VALUES)),
          AbstractOperations.alias(
              string("keys"), "sec-set.prototype.keys", Intrinsic.SET, "values"),
          algebra("union", "sec-set.prototype.union", SetAlgebra::union),
          algebra("intersection", "sec-set.prototype.intersection", SetAlgebra::intersection),
          algebra("difference", "sec-set.prototype.difference", SetAlgebra::difference),
          algebra(
              "symmetricDifference",
              "sec-set.prototype.symmetricdifference",
              SetAlgebra::symmetricDifference),
          algebra("isSubsetOf", "sec-set.prototype.issubsetof", SetAlgebra::isSubset),
          algebra("isSupersetOf", "sec-set.prototype.issupersetof", SetAlgebra::isSuperset),
          algebra("isDisjointFrom", "sec-set.prototype.isdisjointfrom", SetAlgebra::isDisjoint),
          Builtin.toStringTag("Set", "sec-set.prototype-%symbol.tostringtag%"),
          AbstractOperations.alias(
              JsSymbol.ITERATOR, "sec-set.prototype-%symbol.iterator%", Intrinsic.SET, "values"));

  private SetBuiltins() {}

  private static Builtin algebra(
      String name, String section, Function<SetAlgebra, Value> operation) {
    return method(
        name, 1, section, call -> operation.apply(new SetAlgebra(call, "Set.prototype." + name)));
  }

  private static JsSet self(Call call, String method) {
    return call.receiverAs(JsSet.class, method);
  }

  private static Value add(Call call) {
    call.realm().charge(JsCollection.ENTRY_COST);
    self(call, "Set.prototype.add").add(call.argument(0));
    return call.receiver();
  }
}
