package dev.looplanes.analysis;

import dev.looplanes.trace.Task;
import org.jspecify.annotations.Nullable;

/** Where two runs of one program go separate ways. */
public record Parting(Kind kind, Point first, Point second) {
  /** What differs there. */
  public enum Kind {
    /** They start different callbacks, or one has none left. */
    CALLBACK,
    /** In the same callback, only one throws. Its point is the throw. */
    THROW,
    /** The same callback writes different things. */
    TEXT,
    /** Nothing but how they end. */
    ENDING
  }

  /**
   * The place in one of the runs.
   *
   * @param task the callback that starts or is running; absent at the end of the run
   */
  public record Point(int step, @Nullable Task task) {}
}
