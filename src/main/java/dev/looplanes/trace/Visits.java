package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/** The runs of a statement within a fold, numbered as {@link Unfolding.AtVisit} has them. */
public record Visits(Span statement, long first, long last) {
  public long count() {
    return last - first + 1;
  }
}
