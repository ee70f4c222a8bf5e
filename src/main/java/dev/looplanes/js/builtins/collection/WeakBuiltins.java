package dev.looplanes.js.builtins.collection;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.util.List;
import java.util.function.UnaryOperator;

/** The prototypes of {@code WeakMap} and {@code WeakSet}. */
public final class WeakBuiltins {
  private static final String MAP_KEY = "as weak map key";

  public static final List<Builtin> MAP_MEMBERS =
      List.of(
          method(
              "delete",
              1,
              "sec-weakmap.prototype.delete",
              call -> bool(map(call, "WeakMap.prototype.delete").remove(call.argument(0)))),
          method(
              "get",
              1,
              "sec-weakmap.prototype.get",
              call ->
                  AbstractOperations.orUndefined(
                      map(call, "WeakMap.prototype.get").lookUp(call.argument(0)))),
          method(
              "set",
              2,
              "sec-weakmap.prototype.set",
              call -> insert(call, map(call, "WeakMap.prototype.set"), call.argument(1), MAP_KEY)),
          method(
              "has",
              1,
              "sec-weakmap.prototype.has",
              call -> bool(map(call, "WeakMap.prototype.has").lookUp(call.argument(0)) != null)),
          method(
              "getOrInsert",
              2,
              "sec-weakmap.prototype.getorinsert",
              call ->
                  getOrInsert(
                      call, map(call, "WeakMap.prototype.getOrInsert"), key -> call.argument(1))),
          method(
              "getOrInsertComputed",
              2,
              "sec-weakmap.prototype.getorinsertcomputed",
              call ->
                  getOrInsert(
                      call,
                      map(call, "WeakMap.prototype.getOrInsertComputed"),
                      MapBuiltins.computing(call, "WeakMap"))),
          Builtin.toStringTag("WeakMap", "sec-weakmap.prototype-%symbol.tostringtag%"));

  public static final List<Builtin> SET_MEMBERS =
      List.of(
          method(
              "delete",
              1,
              "sec-weakset.prototype.delete",
              call -> bool(set(call, "WeakSet.prototype.delete").remove(call.argument(0)))),
          method(
              "has",
              1,
              "sec-weakset.prototype.has",
              call -> bool(set(call, "WeakSet.prototype.has").lookUp(call.argument(0)) != null)),
          method(
              "add",
              1,
              "sec-weakset.prototype.add",
              call -> insert(call, set(call, "WeakSet.prototype.add"), TRUE, "in weak set")),
          Builtin.toStringTag("WeakSet", "sec-weakset.prototype-%symbol.tostringtag%"));

  private WeakBuiltins() {}

  private static JsWeakMap map(Call call, String method) {
    return call.receiverAs(JsWeakMap.class, method);
  }

  private static JsWeakSet set(Call call, String method) {
    return call.receiverAs(JsWeakSet.class, method);
  }

  private static Value getOrInsert(Call call, JsWeakMap map, UnaryOperator<Value> valueFor) {
    Value key = keyOf(call, MAP_KEY);
    Value value = map.lookUp(key);
    if (value == null) {
      value = valueFor.apply(key);
      insert(call, map, value, MAP_KEY);
    }
    return value;
  }

  private static Value keyOf(Call call, String role) {
    Value key = call.argument(0);
    if (!(key instanceof JsObject
        || (key instanceof JsSymbol symbol && !call.realm().isRegistered(symbol)))) {
      throw JsException.typeError("Invalid value used " + role);
    }
    return key;
  }

  private static Value insert(Call call, JsWeakCollection collection, Value value, String role) {
    call.realm().charge(JsCollection.ENTRY_COST);
    collection.insert(keyOf(call, role), value);
    return collection;
  }
}
