package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import java.util.List;

/**
 * An entry of the call stack.
 *
 * @param label the call with its short arguments, or what a function with no name does
 * @param span the function; for a built-in, the call
 * @param at where it is now: the code that runs in the top frame, and the call in those below
 * @param values what the line at which it stands uses. Only a frame that the step concerns has them
 */
public record StackFrame(String label, Span span, Span at, boolean builtIn, List<Variable> values) {
  public StackFrame(String label, Span span, Span at, boolean builtIn) {
    this(label, span, at, builtIn, List.of());
  }
}
