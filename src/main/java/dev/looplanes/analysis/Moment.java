package dev.looplanes.analysis;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step of a trace, with what surrounds it. */
public record Moment(Trace trace, int index) {
  public Event event() {
    return trace.steps().get(index).event();
  }

  public State state() {
    return trace.steps().get(index).state();
  }

  public Moment previous() {
    return new Moment(trace, Math.max(index - 1, 0));
  }

  public Moment next() {
    return new Moment(trace, Math.min(index + 1, trace.steps().size() - 1));
  }

  public boolean opensAnIteration() {
    return state().iteration() != previous().state().iteration();
  }

  /** Whether the phase that the loop is in is the first that it entered. */
  public boolean isInFirstPhase() {
    Moment moment = this;
    while (moment.index > 0
        && moment.previous().state().phase() == state().phase()
        && !(moment.event() instanceof Event.PhaseEntered)) {
      moment = moment.previous();
    }
    return moment.previous().state().phase() == null && moment.step().passed().isEmpty();
  }

  /** The first nextTick or microtask that waits. */
  public Optional<Task> undrained() {
    return firstIn(Lane.NEXT_TICK).or(() -> firstIn(Lane.MICROTASK));
  }

  /** Whether the short queues are waiting for the end of this lane's batch. */
  public boolean holdsBackTheQueues(Lane lane) {
    return trace.runtime().drainsOnlyAfterABatch() && (lane == Lane.TIMERS || lane == Lane.CHECK);
  }

  /** The line that the step concerns, or 0. */
  public int line() {
    Span span = trace.steps().get(index).span();
    return span == null ? 0 : span.line();
  }

  public int waiting(Lane lane) {
    return state().backlog().in(lane).total();
  }

  public Optional<Task> firstIn(Lane lane) {
    return state().backlog().in(lane).first().stream().findFirst();
  }

  /** How long until the timer is due; negative if it is overdue. */
  public long untilDue(Task timer) {
    return timer.timing() == null ? 0 : timer.timing().dueAt() - state().at();
  }

  public Optional<Task> overdueTimer() {
    return firstIn(Lane.TIMERS)
        .or(() -> firstIn(Lane.WEB_APIS))
        .filter(timer -> untilDue(timer) <= 0);
  }

  /** A callback that could run if the loop were free to reach it. */
  public Optional<Task> starved() {
    return overdueTimer()
        .or(
            () ->
                Stream.of(Lane.POLL, Lane.CHECK, Lane.TASKS, Lane.ANIMATION_FRAMES, Lane.RENDERING)
                    .flatMap(lane -> firstIn(lane).stream())
                    .findFirst());
  }

  /** Whether the timer was already waiting when the loop last entered the timers phase. */
  public boolean wasPassedOver(Task timer) {
    for (int i = index; i >= 0 && trace.steps().get(i).state().at() >= timer.scheduledAt(); i--) {
      Step step = trace.steps().get(i);
      if (step.event() instanceof Event.PhaseEntered entered && entered.phase() == Lane.TIMERS) {
        return step.state().backlog().in(Lane.TIMERS).first().contains(timer);
      }
    }
    return false;
  }

  public boolean isAlive() {
    return !state().backlog().alive().isEmpty();
  }

  public Step step() {
    return trace.steps().get(index);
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
