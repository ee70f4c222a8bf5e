package dev.looplanes.ui.playback;

import dev.looplanes.trace.Event;
import javafx.util.Duration;

/** How long play rests on a step: long where there is something to read, briefly where not. */
final class Pace {
  private static final Duration EMPTY_PHASE = Duration.millis(160);
  private static final Duration ROUTINE = Duration.millis(700);
  private static final Duration NOTABLE = Duration.millis(1500);

  private Pace() {}

  static Duration of(Event event) {
    if (isEmptyPhase(event)) {
      return EMPTY_PHASE;
    }
    boolean routine =
        event instanceof Event.StatementBegan
            || event instanceof Event.Called
            || event instanceof Event.Returned
            || event instanceof Event.Finished;
    return routine ? ROUTINE : NOTABLE;
  }

  private static boolean isEmptyPhase(Event event) {
    return (event instanceof Event.PhaseEntered phase && phase.ready() == 0)
        || (event instanceof Event.PollEntered poll && poll.ready() == 0 && poll.sleep() == 0);
  }
}
