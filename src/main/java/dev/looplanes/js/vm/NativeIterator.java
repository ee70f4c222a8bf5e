package dev.looplanes.js.vm;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A built-in iterator. Its prototype's {@code next} calls {@link #advance}, and so may a loop,
 * directly.
 */
public abstract class NativeIterator extends JsObject {
  protected NativeIterator(JsObject prototype) {
    super(prototype);
  }

  /** The next value, or null from the end on. */
  public abstract @Nullable Value advance();
}
