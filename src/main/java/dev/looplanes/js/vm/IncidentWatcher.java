package dev.looplanes.js.vm;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/** Is told of what may be a mistake in the program. Nothing that it does takes simulated time. */
public interface IncidentWatcher {
  /** The call of {@code resolve} or {@code reject} that counted. */
  interface Settlement {
    /** The throw is absent unless the executor threw. */
    void drops(Value reason, @Nullable Span thrownAt);
  }

  boolean isWanted();

  /** Whether to tell of that library function's calls. The answer is kept for all runs. */
  boolean observes(FunctionCode.Header function);

  void libraryEntered(Frame frame, Value receiver);

  /** For a promise that the program has constructed. */
  Settlement settledByHand(JsPromise promise, Span madeAt, boolean rejects);

  /**
   * The async call has finished, and the promise is pending with nothing waiting for it. Gives
   * whether to tell if that changes, as the next one does.
   */
  boolean outlives(StartedPromise started, Frame call, JsPromise own);

  boolean outlives(StartedPromise started, PromiseJob handler, JsPromise own);

  void waitedFor(JsPromise promise);
}
