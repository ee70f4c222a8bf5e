package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/** A server, socket, port or worker that is open. */
public record Handle(Resource kind, String label, @Nullable Span origin, boolean keepsAlive) {}
