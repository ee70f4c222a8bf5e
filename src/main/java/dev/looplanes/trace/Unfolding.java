package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/**
 * Asks a run to give steps to what it would fold, from a point on and until the fold ends. Where
 * folds begin and end does not depend on what is opened, so a point means the same in every run.
 *
 * @param steps about how many to give, after which the rest is folded again
 */
public record Unfolding(Start from, int steps) {
  public static final int USUAL_STEPS = 400;

  /** A point within a fold. */
  public sealed interface Start {}

  /** The beginning of the run's fold of this number, from 1. */
  public record AtFold(int number) implements Start {}

  public record AtCallback(long id) implements Start {}

  /** The statement begins for this time in the run, from 1. */
  public record AtVisit(Span statement, long visit) implements Start {}

  /** The write of this index among the trace's outputs. */
  public record AtOutput(int index) implements Start {}

  public Unfolding(Start from) {
    this(from, USUAL_STEPS);
  }
}
