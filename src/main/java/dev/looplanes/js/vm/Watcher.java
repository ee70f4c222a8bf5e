package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/** Is told what the program's own code does. Internal code is never reported. */
public interface Watcher {
  /** A site that was muted in an earlier epoch is reported again. */
  int epoch();

  /** Whether to report anything but statements. */
  boolean isAttentive();

  void statementBegins(Site site);

  /** The frame is now on top of the stack: called or resumed. */
  void entered(Frame frame);

  void returned(Frame frame, Value value);

  void caught(Value error, @Nullable Span thrownAt);

  /** A throw is turned into a rejection. */
  void throwRejects(Value error, Span thrownAt);

  /** The frame has left the stack at an {@code await}. */
  void parked(Frame frame);

  /** A handler was given to a pending promise. */
  void subscribed(PromiseJob job, JsFunction handler, Span call);

  /** An empty counted loop is to take this many rounds at once. Always reported. */
  void skipRounds(Span test, long rounds);
}
