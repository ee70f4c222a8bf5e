package dev.looplanes.scene.stage;

import dev.looplanes.trace.Event;
import java.time.Duration;

/** How long play rests on a step: long where there is something to read, briefly where not. */
public final class Pace {
  private static final Duration ROUTINE = Duration.ofMillis(900);
  private static final Duration NOTABLE = Duration.ofMillis(1500);

  private Pace() {}

  public static Duration of(Event event) {
    boolean isRoutine =
        event instanceof Event.StatementBegan
            || event instanceof Event.Called
            || event instanceof Event.Returned
            || event instanceof Event.Finished
            || (event instanceof Event.PhaseEntered phase && phase.ready() == 0)
            || (event instanceof Event.PollEntered poll && poll.ready() == 0 && poll.sleep() == 0);
    return isRoutine ? ROUTINE : NOTABLE;
  }
}
