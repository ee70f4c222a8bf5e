package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/**
 * An entry of the call stack.
 *
 * @param label a function's name or gist; for a built-in, the gist of the call
 * @param span the function; for a built-in, the call
 */
public record StackFrame(String label, Span span, boolean builtIn) {}
