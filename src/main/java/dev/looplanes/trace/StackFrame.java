package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/**
 * An entry of the call stack.
 *
 * @param label the call with its short arguments, or what a function with no name does
 * @param span the function; for a built-in, the call
 * @param at where it is now: the code that runs in the top frame, and the call in those below
 */
public record StackFrame(String label, Span span, Span at, boolean builtIn) {}
