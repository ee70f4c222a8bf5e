package dev.looplanes.ui.run;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Ending;

/** Where the run of the editor's text stands. */
public sealed interface RunStatus {
  /** It is about to start, or has not been going for long. */
  record Waiting() implements RunStatus {}

  /**
   * A long run is under way.
   *
   * @param spent the share of its budget, from 0 to 1
   * @param at the simulated time in nanoseconds
   */
  record Working(double spent, long at) implements RunStatus {
    /** The engine has reported nothing yet. */
    static final Working UNREPORTED = new Working(0, 0);

    boolean isReported() {
      return spent > 0;
    }
  }

  /** The user has cancelled it, and the engine has not handed in its last steps yet. */
  record Cancelled() implements RunStatus {}

  /** The run has ended, and this is its last step. */
  record Done(Moment last) implements RunStatus {
    Ending ending() {
      return last.trace().ending().orElseThrow();
    }
  }

  /** The run failed on a line that the user is still typing, and playback keeps the one before. */
  record HalfTyped(Done run) implements RunStatus {}

  /** Looplanes itself failed, not the program. */
  record Broken(String fault) implements RunStatus {}
}
