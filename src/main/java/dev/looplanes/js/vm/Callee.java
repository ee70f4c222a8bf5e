package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.BoundFunction;
import dev.looplanes.js.value.JsFunction;
import org.jspecify.annotations.Nullable;

/**
 * Which function a callback runs.
 *
 * @param name empty if it has none
 * @param code absent unless it is the program's own
 */
public record Callee(String name, @Nullable Span code) {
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
