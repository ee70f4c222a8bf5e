package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/** The frames that are running now. */
public final class CallStack {
  private static final int MAX_DEPTH = 10_000;
  private int depth;

  void deepen() {
    if (depth >= MAX_DEPTH) {
      throw JsException.rangeError("Maximum call stack size exceeded");
    }
    depth++;
  }

  void rise() {
    depth--;
  }

  public @Nullable Span programSpan() {
    return null;
  }

  String describe(@Nullable Value above) {
    return "";
  }
}
