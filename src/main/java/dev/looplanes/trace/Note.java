package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A way in which this run may differ from the real runtime's. The run goes on.
 *
 * @param span the code that first met with it, if that is in the program's file
 * @param step the index of the first step at which it holds
 */
public record Note(Kind kind, @Nullable Span span, int step) {
  /** What differs. */
  public enum Kind {
    /** Another host's reply, and the time that it takes, are invented. */
    MADE_UP_REPLY
  }
}
