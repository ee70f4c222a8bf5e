package dev.looplanes.narration;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.Optional;
import java.util.stream.Stream;

/** One step of a trace, with what surrounds it. */
record Moment(Trace trace, int index) {
  Event event() {
    return trace.steps().get(index).event();
  }

  State state() {
    return trace.steps().get(index).state();
  }

  Moment previous() {
    return new Moment(trace, Math.max(index - 1, 0));
  }

  Moment next() {
    return new Moment(trace, Math.min(index + 1, trace.steps().size() - 1));
  }

  boolean opensAnIteration() {
    return state().iteration() != previous().state().iteration();
  }

  /** Whether the phase that the loop is in is the first that it entered. */
  boolean isInFirstPhase() {
    Moment moment = this;
    while (moment.index > 0 && !(moment.event() instanceof Event.PhaseEntered)) {
      moment = moment.previous();
    }
    return moment.previous().state().phase() == null;
  }

  /** The first nextTick or microtask that waits. */
  Optional<Task> undrained() {
    return firstIn(Lane.NEXT_TICK).or(() -> firstIn(Lane.MICROTASK));
  }

  /** Whether the short queues are waiting for the end of this lane's batch. */
  boolean holdsBackTheQueues(Lane lane) {
    return trace.runtime().drainsOnlyAfterABatch() && (lane == Lane.TIMERS || lane == Lane.CHECK);
  }

  /** The line that the step concerns, or 0. */
  int line() {
    Span span = trace.steps().get(index).span();
    return span == null ? 0 : span.line();
  }

  int waiting(Lane lane) {
    return state().backlog().in(lane).total();
  }

  Optional<Task> firstIn(Lane lane) {
    return state().backlog().in(lane).first().stream().findFirst();
  }

  /** How long until the timer is due; negative if it is overdue. */
  long untilDue(Task timer) {
    return timer.timing() == null ? 0 : timer.timing().dueAt() - state().at();
  }

  Optional<Task> overdueTimer() {
    return firstIn(Lane.TIMERS)
        .or(() -> firstIn(Lane.WEB_APIS))
        .filter(timer -> untilDue(timer) <= 0);
  }

  /** A callback that could run if the loop were free to reach it. */
  Optional<Task> starved() {
    return overdueTimer()
        .or(
            () ->
                Stream.of(Lane.POLL, Lane.CHECK, Lane.TASKS, Lane.ANIMATION_FRAMES, Lane.RENDERING)
                    .flatMap(lane -> firstIn(lane).stream())
                    .findFirst());
  }

  /** Whether the timer was already waiting when the loop last entered the timers phase. */
  boolean wasPassedOver(Task timer) {
    for (int i = index; i >= 0 && trace.steps().get(i).state().at() >= timer.scheduledAt(); i--) {
      Step step = trace.steps().get(i);
      if (step.event() instanceof Event.PhaseEntered entered && entered.phase() == Lane.TIMERS) {
        return step.state().backlog().in(Lane.TIMERS).first().contains(timer);
      }
    }
    return false;
  }

  boolean isAlive() {
    return !state().backlog().alive().isEmpty();
  }
}
