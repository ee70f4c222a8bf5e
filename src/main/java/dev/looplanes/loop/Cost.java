package dev.looplanes.loop;

/** Work of the runtime's own that takes simulated time. */
public enum Cost {
  /** Halfway to a millisecond boundary, so that the likelier side of a race wins. */
  START_UP(500_000, true),
  FIRST_OUTPUT(5_000_000, true),
  OUTPUT(20_000, false),
  FIRST_TICK(400_000, true),
  TICK(700, false),
  MICROTASK(200, false),
  ENTERING_THE_LOOP(300_000, true),
  ITERATION(50_000, false),
  FIRST_POOL_USE(1_000_000, true),
  FIRST_NETWORK_USE(5_000_000, true),
  CLOCK_READING(30, false);

  private final long nanos;
  private final boolean paidOnce;

  Cost(long nanos, boolean paidOnce) {
    this.nanos = nanos;
    this.paidOnce = paidOnce;
  }

  public long usualNanos() {
    return nanos;
  }

  boolean isPaidOnce() {
    return paidOnce;
  }
}
