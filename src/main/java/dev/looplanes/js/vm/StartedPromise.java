package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A promise that an async call or a handler has started, linked to its earlier ones that nothing
 * waits for yet.
 */
public final class StartedPromise extends Value.Internal {
  private static final int SHORTEST_SWEPT = 32;

  final JsPromise promise;
  private final List<Span> calls;
  private final @Nullable Span function;
  @Nullable StartedPromise earlier;

  /** How many more may be linked before the whole list is swept, which keeps that linear. */
  private int room = SHORTEST_SWEPT;

  StartedPromise(JsPromise promise, List<Span> calls, @Nullable Span function) {
    this.promise = promise;
    this.calls = calls;
    this.function = function;
  }

  public int id() {
    return promise.id();
  }

  /** From the call that gave the promise out to the starter's own. */
  public List<Span> calls() {
    return calls;
  }

  /** The async function that owes it. */
  public @Nullable Span function() {
    return function;
  }

  boolean isLoose() {
    return !promise.handled && promise.state == JsPromise.State.PENDING;
  }

  /** Makes this the head of the list. */
  StartedPromise before(@Nullable StartedPromise list) {
    earlier = firstLoose(list);
    room = earlier == null ? SHORTEST_SWEPT : earlier.room - 1;
    if (room == 0) {
      room = SHORTEST_SWEPT;
      for (StartedPromise kept = earlier; kept != null; kept = kept.earlier) {
        kept.earlier = firstLoose(kept.earlier);
        room++;
      }
    }
    return this;
  }

  static @Nullable StartedPromise firstLoose(@Nullable StartedPromise list) {
    StartedPromise first = list;
    while (first != null && !first.isLoose()) {
      first = first.earlier;
    }
    return first;
  }
}
