package dev.looplanes.loop;

/**
 * Decides all that differs between real runs of one program. Other choices give a race's other
 * orders.
 */
public interface Choices {
  /** The usual costs and no stalls, which give the likeliest order. */
  Choices DEFAULT = new Choices() {};

  /** Where a stall of the machine can change an order. */
  enum Moment {
    ARMING_A_TIMER,
    TIMERS_PHASE
  }

  default long nanosFor(Cost cost) {
    return cost.usualNanos();
  }

  /** How long the machine stalls, in nanoseconds. */
  default long stall(Moment moment) {
    return 0;
  }

  /** How much longer than usual a pool job takes, in nanoseconds. */
  default long delayOf(String poolOperation) {
    return 0;
  }
}
