package dev.looplanes.loop;

/** Work of the runtime's own that takes simulated time. */
public enum Cost {
  /** Halfway to a millisecond boundary, so that the likelier side of a race wins. */
  START_UP(Kind.ONCE, 0.5, 0),
  FIRST_OUTPUT(Kind.ONCE, 5, 25),
  OUTPUT(Kind.VARYING, 0.02, 0.1),
  FIRST_TICK(Kind.ONCE, 0.4, 0),
  TICK(Kind.STEADY, 0.0007, 0),
  MICROTASK(Kind.STEADY, 0.0002, 0),
  ENTERING_THE_LOOP(Kind.ONCE, 0.3, 0),
  ITERATION(Kind.STEADY, 0.05, 0),
  FIRST_POOL_USE(Kind.ONCE, 1, 3),
  FILE_CALL(Kind.STEADY, 0.01, 0.2),
  LOADING_A_FILE(Kind.VARYING, 0, 3),
  FIRST_NETWORK_USE(Kind.ONCE, 5, 20),
  FIRST_CONNECTION(Kind.ONCE, 0, 10),
  FIRST_SOCKET_EVENT(Kind.ONCE, 0, 8),
  SOCKET_EVENT(Kind.VARYING, 0, 1),
  FIRST_REQUEST(Kind.ONCE, 5, 20),
  PAGE_LOAD(Kind.ONCE, 0.3, 20),
  PAINT(Kind.VARYING, 0.5, 0),
  CLOCK_READING(Kind.STEADY, 0.00003, 0);

  enum Kind {
    ONCE,
    VARYING,
    /** Paid even while exploring, or a loop that spins would never reach its timer. */
    STEADY
  }

  final Kind kind;
  final long usualNanos;

  /** How much longer it can take on a slow machine. */
  public final long lateNanos;

  Cost(Kind kind, double usualMillis, double lateMillis) {
    this.kind = kind;
    this.usualNanos = Math.round(usualMillis * Clock.MILLISECOND);
    this.lateNanos = Math.round(lateMillis * Clock.MILLISECOND);
  }

  public long usualNanos() {
    return usualNanos;
  }
}
