package dev.looplanes.js.builtins.collection;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.iterator.IteratorBuiltins;
import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Iteration;
import dev.looplanes.js.vm.Realm;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes and fills Maps, Sets and their weak kin. */
public final class CollectionConstructors {
  private CollectionConstructors() {}

  public static Value map(Call call) {
    return withEntries(
        call, "Map", new JsMap(AbstractOperations.prototypeFor(call, Intrinsic.MAP)));
  }

  public static Value weakMap(Call call) {
    return withEntries(
        call, "WeakMap", new JsWeakMap(AbstractOperations.prototypeFor(call, Intrinsic.WEAK_MAP)));
  }

  public static Value set(Call call) {
    return withMembers(
        call, "Set", new JsSet(AbstractOperations.prototypeFor(call, Intrinsic.SET)));
  }

  public static Value weakSet(Call call) {
    return withMembers(
        call, "WeakSet", new JsWeakSet(AbstractOperations.prototypeFor(call, Intrinsic.WEAK_SET)));
  }

  private static Value withEntries(Call call, String name, JsObject collection) {
    AbstractOperations.requireNew(call, name);
    if (call.argument(0).isNullish()) {
      return collection;
    }
    JsFunction adder = adder(collection, "set");
    return fillWithEntries(call, collection, (key, value) -> adder.call(collection, key, value));
  }

  private static Value withMembers(Call call, String name, JsObject collection) {
    AbstractOperations.requireNew(call, name);
    if (call.argument(0).isNullish()) {
      return collection;
    }
    JsFunction adder = adder(collection, "add");
    return fill(call, collection, member -> adder.call(collection, member));
  }

  /** Looked up by name: a subclass that overrides it must see the first entries too. */
  private static JsFunction adder(JsObject collection, String name) {
    return AbstractOperations.requireMethod(collection, string(name), collection.get(name));
  }

  public static JsObject fillWithEntries(Call call, JsObject target, BiConsumer<Value, Value> add) {
    return fill(
        call,
        target,
        item -> {
          if (!(item instanceof JsObject entry)) {
            throw JsException.typeError("Iterator value " + item + " is not an entry object");
          }
          add.accept(entry.getIndex(0), entry.getIndex(1));
        });
  }

  private static JsObject fill(Call call, JsObject target, Consumer<Value> add) {
    return WorkInProgress.holding(
        call.realm(),
        target,
        () -> {
          Iteration.over(call.realm(), call.argument(0))
              .forEach(
                  item -> {
                    call.realm().charge(JsCollection.ENTRY_COST);
                    add.accept(item);
                  });
          return target;
        });
  }

  public static <K extends Value> Map<K, JsArray> group(
      Call call, String method, Function<Value, K> toKey) {
    Realm realm = call.realm();
    if (call.argument(0).isNullish()) {
      throw JsException.typeError(method + " called on null or undefined");
    }
    JsFunction classifier = call.functionAt(1);
    Map<K, JsArray> groups = new LinkedHashMap<>();
    WorkInProgress.holding(
        realm,
        groups,
        () ->
            IteratorBuiltins.forEachIndexed(
                Iteration.over(realm, call.argument(0)),
                (item, index) -> {
                  realm.charge(JsCollection.ENTRY_COST);
                  groups
                      .computeIfAbsent(
                          toKey.apply(classifier.call(UNDEFINED, item, number((double) index))),
                          key -> realm.newArray())
                      .push(item);
                }));
    return groups;
  }
}
