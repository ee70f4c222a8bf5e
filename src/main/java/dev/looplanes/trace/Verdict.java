package dev.looplanes.trace;

/**
 * Whether a program's order is fixed.
 *
 * @param complete false if there may be more orders than these
 * @param shown the one that a trace plays, from 1
 */
public record Verdict(int orders, boolean complete, int shown) {
  public boolean isRace() {
    return orders > 1;
  }

  /** Whether the search finished, and found one order. */
  public boolean isFixed() {
    return complete && !isRace();
  }
}
