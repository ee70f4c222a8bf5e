package dev.looplanes.analysis;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import java.util.List;

/** How far one move of the cursor goes. */
public enum StepUnit {
  STEP,
  CALLBACK,
  PHASE,
  ITERATION,
  /** A statement of the running call, with all that it calls or awaits. */
  OVER,
  /** The running call. */
  OUT;

  /** The next stop in the direction, 1 or -1. Both ends of the trace are stops. */
  public int next(List<Step> steps, int from, int direction) {
    if (this == OVER || this == OUT) {
      CallSteps calls = new CallSteps(steps);
      return this == OVER
          ? (direction > 0 ? calls.over(from) : calls.overBack(from))
          : (direction > 0 ? calls.out(from) : calls.outBack(from));
    }
    int index = from + direction;
    while (index > 0 && index < steps.size() - 1 && !stopsAt(steps, index)) {
      index += direction;
    }
    return Math.max(0, Math.min(index, steps.size() - 1));
  }

  private boolean stopsAt(List<Step> steps, int index) {
    Step step = steps.get(index);
    Event event = step.event();
    State before = steps.get(index - 1).state();
    return switch (this) {
      case STEP, OVER, OUT -> true;
      case CALLBACK ->
          event instanceof Event.Started
              || (event instanceof Event.Folded fold && !fold.cycle().isEmpty());
      case PHASE ->
          event instanceof Event.PhaseEntered
              || event instanceof Event.PollEntered
              || step.state().phase() != before.phase();
      case ITERATION -> step.state().iteration() != before.iteration();
    };
  }
}
