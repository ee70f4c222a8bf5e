package dev.looplanes.trace;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether a program's order is fixed.
 *
 * @param shown the one that a trace plays, from 1
 * @param gap why there may be more orders than these; absent if there are none
 * @param sources what decides between the orders, or could
 * @param values what makes words of the output vary within one order
 */
public record Verdict(
    int orders, int shown, @Nullable Gap gap, Set<Variation> sources, Set<Variation> values) {
  /** For a run whose orders nobody has looked for. */
  public static final Verdict UNKNOWN = new Verdict(1, 1, Gap.CUT_SHORT, Set.of(), Set.of());

  /** What a search has not covered. Where several hold, the first is told. */
  public enum Gap {
    /** Looplanes had to stop a run. */
    CUT_SHORT,
    /** Random numbers can only be sampled. */
    CHANCE,
    SHARED_FILE,
    /** The search ran out of work, or of room for orders. */
    TOO_MANY,
    /** A run with random timings printed an order that the search had not reached. */
    SAMPLED,
    /** Requests from outside were sent only at the times given. */
    REQUEST_TIMES
  }

  public boolean complete() {
    return gap == null;
  }

  public boolean isRace() {
    return orders > 1;
  }

  /** Whether the search finished, and found one order. */
  public boolean isFixed() {
    return complete() && !isRace();
  }

  /**
   * Whether every run had one order, and only chance or the times of requests stand in the way of a
   * promise.
   */
  public boolean isSteady() {
    return !isRace() && (complete() || gap == Gap.CHANCE || gap == Gap.REQUEST_TIMES);
  }

  public Verdict showing(int order) {
    return new Verdict(orders, order, gap, sources, values);
  }
}
