package dev.looplanes.trace;

/**
 * How full one side of a stream is.
 *
 * @param size in objects, or else in bytes or characters, as is the mark
 * @param mark its {@code highWaterMark}
 * @param pushesBack whether it has told its source to wait, and not yet to go on
 */
public record StreamBuffer(long size, long mark, boolean countsObjects, boolean pushesBack) {
  /** From 0 to 1. */
  public double fullness() {
    return size == 0 ? 0 : Math.min(1, (double) size / mark);
  }
}
