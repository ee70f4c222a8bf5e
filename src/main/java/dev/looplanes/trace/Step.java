package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/** A change, the code that it concerns, and the state just after it. */
public record Step(Event event, @Nullable Span span, State state) {}
