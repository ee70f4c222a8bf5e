package dev.looplanes.js.value;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/** An object made by {@code Error} or one of its kin. */
public final class JsError extends JsObject {
  private final @Nullable Span origin;

  public JsError(JsObject prototype, @Nullable Span origin) {
    super(prototype);
    this.origin = origin;
  }

  /** Where in the program it was made. */
  public @Nullable Span origin() {
    return origin;
  }
}
