package dev.looplanes.analysis.why;

import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Hotspot;
import dev.looplanes.analysis.time.Wait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the time between two moments went, along the chain of callbacks that leads to the second.
 *
 * @param step where it ends
 * @param parts the longest first. They add up to the whole
 */
public record TimeSplit(long from, long to, int step, List<Part> parts) {
  /** What the chain was doing. */
  public enum Use {
    /** It waited for a timer, a job on the pool, a reply, a message or a frame. */
    SLEEPING,
    /** It was ready, and waited its turn behind short callbacks, or for a thread of the pool. */
    QUEUEING,
    /** It was ready, and something else held the thread for long. */
    BLOCKED,
    /** One of its own callbacks ran. */
    RUNNING,
    /** The journal has left that part of it out. */
    UNKNOWN
  }

  /**
   * All the time of one use and one reason.
   *
   * @param link the callback that slept, ran, or whose job waited for a thread
   * @param blocker what held the thread. With neither, this is the sum of what is small
   * @param times how many like stretches it is made of
   * @param step that of the longest
   */
  public record Part(
      Use use,
      @Nullable Wait link,
      @Nullable Blocker blocker,
      @Nullable Hotspot hotspot,
      long nanos,
      int times,
      int step) {}

  public long nanosOf(Use use) {
    return parts.stream().filter(part -> part.use == use).mapToLong(Part::nanos).sum();
  }
}
