package dev.looplanes.trace;

/** Where a callback waits and runs from. */
public enum Lane {
  /** The body of a CommonJS file. An ES module's body is a microtask. */
  MAIN,
  NEXT_TICK,
  MICROTASK,
  TIMERS,
  PENDING,
  IDLE_PREPARE,
  POLL,
  CHECK,
  CLOSE,
  /**
   * Listeners that Node calls outside any queue: {@code exit}, {@code unhandledRejection} and so
   * on.
   */
  PROCESS;

  public boolean isPhase() {
    return compareTo(TIMERS) >= 0 && compareTo(CLOSE) <= 0;
  }

  /** Whether it is one of the two queues that are drained after every callback. */
  public boolean isShortQueue() {
    return this == NEXT_TICK || this == MICROTASK;
  }
}
