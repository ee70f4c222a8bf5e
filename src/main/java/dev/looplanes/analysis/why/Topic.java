package dev.looplanes.analysis.why;

import dev.looplanes.trace.Trace;

/** What a question is about. */
public sealed interface Topic {
  /** A callback, or the pool job whose result it takes. */
  record OfCallback(long id) implements Topic {}

  /** A promise, or the paused function that will settle it. */
  record OfPromise(int id) implements Topic {}

  /**
   * A write to the console, by its index among the trace's outputs.
   *
   * @param other the one to compare it with; itself if the run has no other
   */
  record OfLine(int index, int other) implements Topic {
    public int earlier() {
      return Math.min(index, other);
    }

    public int later() {
      return Math.max(index, other);
    }

    /** To be compared with the one before it, or the first with the second. */
    public static OfLine of(Trace trace, int index) {
      return new OfLine(index, index > 0 ? index - 1 : Math.min(1, trace.outputs().size() - 1));
    }
  }
}
