package dev.looplanes.ui.playback;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import org.jspecify.annotations.Nullable;

/** One step of a trace: all that the window needs to draw itself. */
public record Moment(Trace trace, int index) {
  public Step step() {
    return trace.steps().get(index);
  }

  public State state() {
    return step().state();
  }

  /** The lane that the step belongs to, whose colour it takes. */
  public Lane lane() {
    State state = state();
    if (step().event() instanceof Event.Finished finished) {
      return finished.task().lane();
    }
    if (step().event() instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
      return fold.cycle().get(0).lane();
    }
    if (state.running() != null) {
      return state.running().lane();
    }
    return state.phase() == null ? Lane.MAIN : state.phase();
  }

  /** By identity, since comparing two long traces would walk all their steps. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isOfSameTrace(Moment other) {
    return trace == other.trace;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Moment moment && isOfSameTrace(moment) && index == moment.index;
  }

  @Override
  public int hashCode() {
    return 31 * System.identityHashCode(trace) + index;
  }
}
