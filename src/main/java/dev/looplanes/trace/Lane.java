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
  PROCESS,
  /** A page's task queues. This lane and those below are a page's alone. */
  TASKS,
  ANIMATION_FRAMES,
  /** Changes to the page that have not been painted. */
  RENDERING,
  IDLE,
  /** Tasks that the browser holds back until their time comes. Nothing runs from here. */
  WEB_APIS,
  /** Listeners that a page calls outside any queue, and its reports of errors. */
  REPORTS;

  public boolean isPhase() {
    return isBetween(TIMERS, CLOSE) || isBetween(TASKS, IDLE);
  }

  private boolean isBetween(Lane first, Lane last) {
    return compareTo(first) >= 0 && compareTo(last) <= 0;
  }

  /** Whether it is one of the two queues that are drained after every callback. */
  public boolean isShortQueue() {
    return this == NEXT_TICK || this == MICROTASK;
  }
}
