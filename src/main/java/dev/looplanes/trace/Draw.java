package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/** A point at which the program took in something that may be otherwise in another run. */
public sealed interface Draw {
  /** The index of the first step that can depend on it. */
  int step();

  /** The program's code that drew it. */
  @Nullable Span span();

  /** A random number or the seed of some random bytes, as a share of its range. */
  record Chance(int step, @Nullable Span span, double value) implements Draw {}

  /** The first reading of the clock. */
  record Reading(int step, @Nullable Span span) implements Draw {}

  /**
   * A file call reaches a path, in a program that has made asynchronous ones.
   *
   * @param changes how often that path had been changed by then
   * @param changedBy the call that made the last of those changes
   */
  record Look(int step, @Nullable Span span, String path, int changes, @Nullable Span changedBy)
      implements Draw {}
}
