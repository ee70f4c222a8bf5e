package dev.looplanes.loop;

/** Work of the runtime's own that takes simulated time. */
public enum Cost {
  /** Halfway to a millisecond boundary, so that the likelier side of a race wins. */
  START_UP(Kind.ONCE, 500_000, 0),
  FIRST_OUTPUT(Kind.ONCE, 5_000_000, 20),
  OUTPUT(Kind.VARYING, 20_000, 0),
  FIRST_TICK(Kind.ONCE, 400_000, 0),
  TICK(Kind.STEADY, 700, 0),
  MICROTASK(Kind.STEADY, 200, 0),
  ENTERING_THE_LOOP(Kind.ONCE, 300_000, 0),
  ITERATION(Kind.STEADY, 50_000, 0),
  FIRST_POOL_USE(Kind.ONCE, 1_000_000, 3),
  FIRST_NETWORK_USE(Kind.ONCE, 5_000_000, 20),
  PAGE_LOAD(Kind.ONCE, 300_000, 20),
  PAINT(Kind.VARYING, 500_000, 0),
  CLOCK_READING(Kind.STEADY, 30, 0);

  enum Kind {
    ONCE,
    VARYING,
    /** Paid even while exploring, or a loop that spins would never reach its timer. */
    STEADY
  }

  final Kind kind;
  final long usualNanos;

  /** How long it can take on a slow machine. */
  final long lateNanos;

  Cost(Kind kind, long usualNanos, long lateMillis) {
    this.kind = kind;
    this.usualNanos = usualNanos;
    this.lateNanos = lateMillis * 1_000_000;
  }
}
