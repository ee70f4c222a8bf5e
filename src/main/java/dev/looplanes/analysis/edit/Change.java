package dev.looplanes.analysis.edit;

import dev.looplanes.trace.Task;

/** One way in which the run after an edit differs from the run before it. Times are nanoseconds. */
public sealed interface Change {
  /** A length of time on both sides. */
  sealed interface InTime extends Change {
    /** Less than this is the ordinary cost of a few callbacks and a first write. */
    long SMALLEST = 10_000_000;

    long before();

    long after();

    default long size() {
      return Math.abs(after() - before());
    }

    /** Whether it is at least 10 ms, and a tenth of the longer time. */
    default boolean matters() {
      return size() >= SMALLEST && size() >= Math.max(before(), after()) / 10;
    }
  }

  /** The longest that the answer to an outside request takes, or {@link #NEVER}. */
  record Latency(String request, boolean repeats, long before, long after) implements InTime {
    public static final long NEVER = Long.MAX_VALUE;
  }

  /** The latest that a timer runs. */
  record Lateness(Task earlier, Task later, boolean repeats, long before, long after)
      implements InTime {}

  /** How long the whole run takes. */
  record Length(long before, long after) implements InTime {}

  /** Only one crashes, say, or they exit with different statuses. */
  record OtherEnding() implements Change {}

  /** An outside request is answered with another status. */
  record OtherStatus(String request, int before, int after) implements Change {}

  /** What the search says about which of two lines is first. */
  enum Certainty {
    FIXED,
    RACE,
    UNKNOWN
  }

  /**
   * A line of output.
   *
   * @param rank which of the lines with this text it is, from 1; 0 if there is only one
   * @param write the index of its output
   */
  record PrintedLine(String text, int rank, int write) {}

  /**
   * Two lines are printed the other way round.
   *
   * @param wasFirst a line of the run before
   * @param isFirst a line of the run after
   */
  record Reordered(PrintedLine wasFirst, PrintedLine isFirst, Certainty before, Certainty after)
      implements Change {}

  /** Only one of the texts can print in several orders. */
  record OrderCount(int before, int after) implements Change {}

  /** The outputs differ, but each text can also print what the other did. */
  record SameRace() implements Change {}

  /** A line that only one side prints. */
  record OnlyPrinted(PrintedLine line, boolean isBefore) implements Change {}

  /**
   * A line in the place of another.
   *
   * @param mayVary whether they differ only in values, and such values differ between runs anyway
   */
  record Reworded(PrintedLine before, PrintedLine after, boolean mayVary) implements Change {}

  /** Two callbacks run the other way round, which the output does not show. */
  record SilentlyReordered(Task wasFirst, Task isFirst) implements Change {}
}
