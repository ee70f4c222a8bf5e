package dev.looplanes.scene.timeline.time;

/** The stretch of a run that is in view, in nanoseconds. */
public record TimeWindow(double from, double to) {
  /** No simulated event is much shorter. */
  private static final double SHORTEST = 2_000;

  /** Widened if it would be too short to draw. */
  public static TimeWindow between(long from, long to) {
    return new TimeWindow((double) from, Math.max((double) to, from + SHORTEST));
  }

  public double length() {
    return to - from;
  }

  public boolean touches(long start, long end) {
    return start <= to && end >= from;
  }

  public TimeWindow including(TimeWindow other) {
    return new TimeWindow(Math.min(from, other.from), Math.max(to, other.to));
  }

  /** Magnified by the factor, with the given time staying where it is. */
  public TimeWindow zoomed(double factor, double anchor, TimeWindow whole) {
    double length = Math.max(SHORTEST, length() / factor);
    return whole.part(anchor - (anchor - from) * length / length(), length);
  }

  /** Moved by a share of its length. */
  public TimeWindow panned(double share, TimeWindow whole) {
    return whole.part(from + share * length(), length());
  }

  /** The stretch of this window that is nearest to the given one. */
  public TimeWindow part(double start, double length) {
    double first = Math.max(from, Math.min(start, to - length));
    return length >= length() ? this : new TimeWindow(first, first + length);
  }
}
