package dev.looplanes.scene.timeline.time;

import java.util.List;
import java.util.OptionalLong;

/**
 * Many requests, to be plotted by when they were sent and how long they took.
 *
 * @param top the latency at the top of the plot
 * @param height in rows of the usual height
 */
record LatencySeries(List<Stem> stems, OptionalLong median, String summary, long top, int height) {
  /**
   * One request.
   *
   * @param waited the part of its latency for which it was kept waiting
   */
  record Stem(long sentAt, long latency, long waited, boolean isAnswered, int step) {}
}
