package dev.looplanes.js.builtins.collection;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import java.util.List;
import java.util.function.UnaryOperator;

/** The members of {@code Map} and its prototype. */
public final class MapBuiltins {
  public static final List<Builtin> STATICS =
      List.of(
          method("groupBy", 2, "sec-map.groupby", MapBuiltins::groupBy),
          AbstractOperations.species("sec-get-map-%symbol.species%"));

  public static final List<Builtin> MEMBERS =
      List.of(
          method(
              "get",
              1,
              "sec-map.prototype.get",
              call -> self(call, "Map.prototype.get").valueAt(call.argument(0))),
          method("set", 2, "sec-map.prototype.set", MapBuiltins::set),
          method(
              "has",
              1,
              "sec-map.prototype.has",
              call -> bool(self(call, "Map.prototype.has").contains(call.argument(0)))),
          method(
              "delete",
              1,
              "sec-map.prototype.delete",
              call -> bool(self(call, "Map.prototype.delete").remove(call.argument(0)))),
          method(
              "clear",
              0,
              "sec-map.prototype.clear",
              call -> clear(self(call, "Map.prototype.clear"))),
          method(
              "entries",
              0,
              "sec-map.prototype.entries",
              call -> iterate(call, "Map.prototype.entries", IterationKind.ENTRIES)),
          method(
              "forEach",
              1,
              "sec-map.prototype.foreach",
              call -> forEach(call, self(call, "Map.prototype.forEach"))),
          method(
              "keys",
              0,
              "sec-map.prototype.keys",
              call -> iterate(call, "Map.prototype.keys", IterationKind.KEYS)),
          Builtin.getter(
              string("size"),
              "sec-get-map.prototype.size",
              call -> number(self(call, "get Map.prototype.size").size())),
          method(
              "values",
              0,
              "sec-map.prototype.values",
              call -> iterate(call, "Map.prototype.values", IterationKind.VALUES)),
          method(
              "getOrInsert",
              2,
              "sec-map.prototype.getorinsert",
              call ->
                  getOrInsert(
                      call, self(call, "Map.prototype.getOrInsert"), key -> call.argument(1))),
          method(
              "getOrInsertComputed",
              2,
              "sec-map.prototype.getorinsertcomputed",
              call ->
                  getOrInsert(
                      call,
                      self(call, "Map.prototype.getOrInsertComputed"),
                      computing(call, "Map"))),
          Builtin.toStringTag("Map", "sec-map.prototype-%symbol.tostringtag%"),
          AbstractOperations.alias(
              JsSymbol.ITERATOR, "sec-map.prototype-%symbol.iterator%", Intrinsic.MAP, "entries"));

  private MapBuiltins() {}

  private static JsMap self(Call call, String method) {
    return call.receiverAs(JsMap.class, method);
  }

  private static Value iterate(Call call, String method, IterationKind kind) {
    return new CollectionIterator(call.realm(), self(call, method), kind);
  }

  private static Value set(Call call) {
    call.realm().charge(JsCollection.ENTRY_COST);
    self(call, "Map.prototype.set").store(call.argument(0), call.argument(1));
    return call.receiver();
  }

  private static Value getOrInsert(Call call, JsMap map, UnaryOperator<Value> valueFor) {
    Value key = JsCollection.withoutNegativeZero(call.argument(0));
    if (!map.contains(key)) {
      call.realm().charge(JsCollection.ENTRY_COST);
      map.store(key, valueFor.apply(key));
    }
    return map.valueAt(key);
  }

  /** The callback of {@code getOrInsertComputed}. V8 blames the method when there is none. */
  static UnaryOperator<Value> computing(Call call, String owner) {
    if (call.argument(1) instanceof JsFunction callback) {
      return key -> callback.call(UNDEFINED, key);
    }
    throw JsException.typeError(owner + ".prototype.getOrInsertComputed is not a function");
  }

  static Value clear(JsCollection collection) {
    collection.clear();
    return UNDEFINED;
  }

  static Value forEach(Call call, JsCollection collection) {
    JsFunction callback = call.functionAt(0);
    for (JsCollection.Link link = collection.start().following();
        link != null;
        link = link.following()) {
      call.realm().charge(1);
      callback.call(call.argument(1), link.value(), link.key(), collection);
    }
    return UNDEFINED;
  }

  private static Value groupBy(Call call) {
    JsMap result = new JsMap(call.realm().prototype(Intrinsic.MAP));
    CollectionConstructors.group(call, "Map.groupBy", key -> key).forEach(result::store);
    return result;
  }
}
