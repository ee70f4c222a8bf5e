package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/**
 * An entry of the call stack.
 *
 * @param label a function's name or gist; for a built-in, the gist of the call
 * @param span the function; for a built-in, the call
 * @param at where it is now: the code that runs in the top frame, and the call in those below
 */
public record StackFrame(String label, Span span, Span at, boolean builtIn) {}
