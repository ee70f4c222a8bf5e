package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A server, socket, port or worker that is open, or one side of a stream that is in use.
 *
 * @param buffer present for a stream
 */
public record Handle(
    Resource kind,
    String label,
    @Nullable Span origin,
    boolean keepsAlive,
    @Nullable StreamBuffer buffer) {
  public Handle(Resource kind, String label, @Nullable Span origin, boolean keepsAlive) {
    this(kind, label, origin, keepsAlive, null);
  }
}
