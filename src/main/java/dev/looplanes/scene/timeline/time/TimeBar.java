package dev.looplanes.scene.timeline.time;

import dev.looplanes.trace.Lane;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;

/**
 * A stretch of time in a row.
 *
 * @param step the first at which it is known
 * @param number the callback's, or 0
 * @param wordings given how many bars are drawn as one, of which this is the longest: its label,
 *     from the fullest wording to the shortest
 */
record TimeBar(
    Kind kind,
    Lane lane,
    long from,
    long to,
    int step,
    long number,
    IntFunction<List<String>> wordings) {
  /**
   * From here on a callback blocks and a wait is a fault. It is longer than the one-off costs of
   * starting up.
   */
  static final long LONG = 10_000_000;

  /** Later kinds are drawn over earlier ones. */
  enum Kind {
    ASLEEP,
    /** Not due or ready yet. */
    PENDING,
    /** Time that belongs to it without being one block on this thread. */
    UNDER_WAY,
    /** Due or ready, and kept waiting. */
    HELD_UP,
    BUSY
  }

  long duration() {
    return to - from;
  }

  /** For wordings that take a search of the trace, since every zoom and pan asks for them again. */
  static IntFunction<List<String>> remembering(IntFunction<List<String>> wordings) {
    Map<Integer, List<String>> known = new ConcurrentHashMap<>();
    return count -> known.computeIfAbsent(count, wordings::apply);
  }
}
