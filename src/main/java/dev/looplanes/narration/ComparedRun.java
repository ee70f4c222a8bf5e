package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.CallbackOrder;
import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.Parting;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.EventType;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of two runs, at the point where they part.
 *
 * @param task what it runs there; absent if it has ended
 * @param where how a sentence refers to it, such as "on Node 10"
 */
record ComparedRun(Moment at, @Nullable Task task, CallbackOrder order, Names names, String where) {
  static ComparedRun of(Trace trace, Parting.Point point, Names names, String where) {
    return new ComparedRun(
        new Moment(trace, point.step()), point.task(), new CallbackOrder(trace), names, where);
  }

  Trace trace() {
    return at.trace();
  }

  Ending ending() {
    return trace().ending().orElseThrow();
  }

  /** Whether nothing is left to run but the listeners for the process's end. */
  boolean isOver() {
    return task == null
        || (task.kind() == TaskKind.PROCESS_EVENT
            && Set.of(EventType.EXIT, EventType.BEFORE_EXIT).contains(task.trigger().eventType()));
  }

  /** The I/O result that led straight to its callback through promises, or else that callback. */
  Task trigger() {
    Task own = requireNonNull(task);
    return past()
        .takeWhile(step -> own.lane().isShortQueue())
        .flatMap(
            step ->
                step.event() instanceof Event.Started started
                    ? Stream.of(started.task())
                    : Stream.empty())
        .dropWhile(earlier -> earlier.lane().isShortQueue() && !earlier.isProgramCode())
        .findFirst()
        .filter(earlier -> earlier.lane() == Lane.POLL && earlier.code() == null)
        .orElse(own);
  }

  /** The steps before this one, the latest first. */
  Stream<Step> past() {
    return IntStream.iterate(at.index() - 1, i -> i >= 0, i -> i - 1)
        .mapToObj(trace().steps()::get);
  }

  /** Whether only microtasks have run since the module's body began. */
  boolean isInTheModulesDrain() {
    return past()
        .flatMap(
            step ->
                step.event() instanceof Event.Started started
                    ? Stream.of(started.task())
                    : Stream.empty())
        .takeWhile(earlier -> earlier.lane() == Lane.MICROTASK)
        .anyMatch(earlier -> earlier.kind().isModuleBody());
  }

  /** Whether the module's body ran inside poll, and the loop has not reached timers since. */
  boolean followsAModuleInPoll() {
    return past()
        .takeWhile(step -> step.state().phase() != Lane.TIMERS)
        .anyMatch(
            step ->
                step.state().phase() == Lane.POLL
                    && step.event() instanceof Event.Started started
                    && started.task().kind().isModuleBody());
  }

  /** Whether its callback follows another of the same phase, with the short queues left alone. */
  boolean skipsADrain() {
    return at.event() instanceof Event.Started started
        && started.reason() == Event.Started.Reason.NEXT_IN_PHASE
        && started.previous() != null
        && started.previous().lane() == started.task().lane();
  }

  /** This run's own task for the other's callback, if it runs later or is waiting now. */
  Optional<Task> own(Task foreign, ComparedRun other) {
    return order
        .counterpartOf(foreign, other.order)
        .map(CallbackOrder.Turn::task)
        .or(
            () ->
                waiting()
                    .filter(
                        one ->
                            one.kind() == foreign.kind()
                                && Objects.equals(one.origin(), foreign.origin()))
                    .findFirst());
  }

  Stream<Task> waiting() {
    return at.state().backlog().lanes().values().stream().flatMap(lane -> lane.first().stream());
  }

  /** The loop's last look at the timers since this one was set. */
  Optional<Step> lastLookAt(Task timer) {
    return past()
        .takeWhile(step -> step.state().at() >= timer.scheduledAt())
        .takeWhile(
            step ->
                !(step.event() instanceof Event.Queued queued && queued.task().id() == timer.id()))
        .filter(
            step ->
                step.event() instanceof Event.PhaseEntered entered
                    && entered.phase() == Lane.TIMERS)
        .findFirst();
  }

  boolean foundNotDue(Task timer) {
    return lastLookAt(timer)
        .filter(look -> timer.timing() != null && timer.timing().dueAt() > look.state().at())
        .isPresent();
  }

  /** The line of an uncaught exception after which neither short queue has had a turn. */
  Optional<Integer> throwSinceTheLastDrain() {
    return past()
        .takeWhile(
            step ->
                !(step.event() instanceof Event.Started started
                    && started.task().lane().isShortQueue()))
        .filter(step -> step.event() instanceof Event.Threw threw && !threw.rejectsPromise())
        .flatMap(step -> Stream.ofNullable(step.span()))
        .findFirst()
        .map(Span::line);
  }

  /** If it stands at a callback's start, the step that ends that callback; else this step. */
  int endOfTheCallback() {
    int index = at.index();
    List<Step> steps = trace().steps();
    while (at.event() instanceof Event.Started
        && index < steps.size() - 1
        && steps.get(index).state().running() != null) {
      index++;
    }
    return index;
  }

  /** The first thing that its callback prints from here on. */
  Optional<String> printed() {
    return trace().steps().stream()
        .skip(at.index())
        .takeWhile(
            step ->
                task != null
                    && step.state().running() != null
                    && step.state().running().id() == task.id())
        .flatMap(
            step ->
                step.event() instanceof Event.Printed line
                    ? Stream.of(line.output().display())
                    : Stream.empty())
        .findFirst();
  }

  /** A page outlives its errors. */
  boolean crashes() {
    return ending() instanceof Ending.Crashed && trace().runtime() != Environment.BROWSER;
  }
}
