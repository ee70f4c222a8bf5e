package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.BoundFunction;
import dev.looplanes.js.value.JsFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a learner calls a function.
 *
 * @param code absent unless it is the program's own
 */
public record Callee(String label, @Nullable Span code) {
  public static Callee of(JsFunction function) {
    if (function instanceof Closure closure) {
      return closure.routine.callee;
    }
    if (function instanceof BoundFunction bound) {
      return of(bound.target());
    }
    return function instanceof PromiseFunction step
        ? step.callee()
        : new Callee(function.name(), null);
  }
}
