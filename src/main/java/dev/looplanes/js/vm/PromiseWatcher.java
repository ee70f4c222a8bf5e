package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Is told what happens to the program's promises, within folds too. It marks those that it keeps
 * track of with {@link JsPromise#watch}, and hears little of the others.
 */
public interface PromiseWatcher {
  /** The built-in that the program has called to get a promise. */
  enum Method {
    CONSTRUCTOR,
    WRAPPER,
    ALL,
    ALL_SETTLED,
    ANY,
    RACE
  }

  /** The frame is the program's, and stands at the call. */
  void made(JsPromise promise, Method method, Frame frame);

  /**
   * By {@code then}, {@code catch} or {@code finally}. The handler is absent if neither argument is
   * a function, and there is a second if both are.
   */
  void derived(
      JsPromise promise,
      PromiseJob.Role role,
      @Nullable JsFunction handler,
      @Nullable JsFunction second,
      Frame frame);

  /** The program's async function or async generator is to settle the promise. */
  void owes(JsPromise promise, Frame call);

  /** The runtime's library has returned it to the program's frame. */
  void given(JsPromise promise, Frame frame);

  /** Gives whether to tell of that wait's job, as the next one does. */
  boolean awaits(Frame call, JsPromise own, Value awaited);

  /** The role is that of the job if the source is fulfilled. */
  boolean subscribes(
      JsPromise source, @Nullable JsPromise waiter, PromiseJob.Role role, @Nullable Span code);

  void released(PromiseJob job);

  void reacts(PromiseJob job);

  void locked(JsPromise promise, Value thenable);

  void gathered(JsPromise promise, int done, int inputs);

  /** Comes before the jobs of its waiters are queued. */
  void settled(JsPromise promise);
}
