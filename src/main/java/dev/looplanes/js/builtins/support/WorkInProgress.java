package dev.looplanes.js.builtins.support;

import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a realm's built-ins are working on. It hangs on the global object, where a census finds it.
 */
public final class WorkInProgress extends Value.Internal {
  private static final JsSymbol SLOT = JsSymbol.privateName("#workspace");

  private final Deque<Object> unfinished = new ArrayDeque<>();
  private final Set<JsObject> beingJoined = new HashSet<>();

  private WorkInProgress() {}

  public static void install(Realm realm) {
    realm.global().putHidden(SLOT, new WorkInProgress());
  }

  private static WorkInProgress of(Realm realm) {
    return (WorkInProgress) realm.global().get(SLOT);
  }

  /** Counts a result against the heap while it grows, before the program can reach it. */
  public static <T> T holding(Realm realm, Object result, Supplier<T> work) {
    Deque<Object> unfinished = of(realm).unfinished;
    unfinished.push(result);
    try {
      return work.get();
    } finally {
      unfinished.pop();
    }
  }

  /** An array of whatever the producer hands over, held meanwhile. */
  public static JsArray collect(Realm realm, Consumer<Consumer<Value>> producer) {
    JsArray result = realm.newArray();
    return holding(
        realm,
        result,
        () -> {
          producer.accept(
              item -> {
                realm.charge(1);
                result.push(item);
              });
          return result;
        });
  }

  /** The arrays whose {@code join} is running. One that contains itself joins as nothing. */
  public static Set<JsObject> beingJoined(Realm realm) {
    return of(realm).beingJoined;
  }
}
