package dev.looplanes.trace.recording;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps and outputs so far, with one move a step. A step that shows little is held back until
 * the next one is known, and left out if that tells its story too.
 */
final class StepLog {
  /** A statement that works for this long has a step before it and a step after it. */
  private static final long NOTICEABLE = 1_000_000;

  private final AppendOnlyList<Step> steps = new AppendOnlyList<>(new Step[0]);
  private final AppendOnlyList<Output> outputs = new AppendOnlyList<>(new Output[0]);
  private final StateSource scene;
  private final States states;
  private @Nullable Step last;
  private @Nullable Step held;
  private long workedByThen;
  private @Nullable Checkpoint checkpoint;

  /** Statements that a fold of nothing has held, for the next step to own up to. */
  private List<Span> passedOver = List.of();

  StepLog(StateSource scene, Runnable beforeEachState) {
    this.scene = scene;
    this.states = new States(scene, beforeEachState);
  }

  int serial() {
    return states.serial();
  }

  AppendOnlyList<Step> steps() {
    return steps;
  }

  AppendOnlyList<Output> outputs() {
    return outputs;
  }

  void add(Event event, @Nullable Span span, @Nullable Task running, Listing<StackFrame> stack) {
    List<Span> own =
        event instanceof Event.StatementBegan && span != null ? List.of(span) : List.of();
    State state = stateAfter(event, running, stack, outputs.size());
    Step step = makeWayFor(new Step(event, span, state, own, List.of()));
    if (showsLittle(step)) {
      held = step;
    } else {
      commit(step);
    }
  }

  /** As {@link #add}, for a statement that shares its step with nothing before or after it. */
  void addAlone(Event event, Span span, @Nullable Task running, Listing<StackFrame> stack) {
    flush();
    add(event, span, running, stack);
    flush();
  }

  void passOver(List<Span> statements) {
    passedOver = statements;
  }

  void stopAt(Checkpoint wanted) {
    checkpoint = wanted;
  }

  private State stateAfter(
      Event event, @Nullable Task running, Listing<StackFrame> stack, int writes) {
    State state = states.now(running, stack, writes);
    if (checkpoint != null) {
      checkpoint.stateMade(state, event);
    }
    return state;
  }

  /** The function is given the index of the step that prints. */
  void addPrinted(
      IntFunction<Output> write,
      @Nullable Span span,
      @Nullable Task running,
      Listing<StackFrame> stack) {
    Event event = new Event.Printed(write.apply(0));
    Step step =
        makeWayFor(new Step(event, span, stateAfter(event, running, stack, outputs.size() + 1)));
    Output output = write.apply(steps.size());
    outputs.add(output);
    commit(step.with(new Event.Printed(output), step.state()));
  }

  /**
   * The loop's function may have left the stack by now, so this step keeps the stack of the one
   * before.
   */
  void addSpin(Event.Folded fold) {
    State state = requireNonNull(last).state().later(scene.now(), scene.backlog());
    workedByThen = scene.worked();
    commit(new Step(fold, fold.statement(), state));
  }

  /** Gives up holding a step back, so that the next one's index is known. */
  void flush() {
    if (held != null) {
      commit(held);
      held = null;
    }
  }

  private void commit(Step step) {
    last =
        passedOver.isEmpty()
            ? step
            : new Step(
                step.event(),
                step.span(),
                step.state(),
                joined(passedOver, step.statements()),
                step.passed());
    passedOver = List.of();
    steps.add(last);
  }

  /** Adds the steps that have to come first, and gives this one with whatever it takes over. */
  private Step makeWayFor(Step step) {
    long worked = scene.worked() - workedByThen;
    workedByThen += worked;
    Step before = held != null ? held : last;
    Event event = step.event();
    if (before == null || event instanceof Event.Folded || event instanceof Event.Ended) {
      flush();
      return step;
    }
    BackgroundMoves moves = new BackgroundMoves(before.state(), step);
    if (event instanceof Event.Woke woke) {
      return step.with(
          event, step.state().later(step.state().at(), moves.afterOnly(woke.awaited())));
    }
    boolean blocked = worked >= NOTICEABLE && staysOnTheStack(before, step);
    boolean isStatement = before.event() instanceof Event.StatementBegan;
    Step merged =
        held == null || blocked || (isStatement && !moves.areAllOfThePool())
            ? null
            : merge(held, step);
    if (merged == null) {
      flush();
    }
    held = null;
    // What arrives meanwhile does not move the loop through the phases that are being left out.
    State base = isStatement ? before.state() : requireNonNull(last).state();
    moves.steps(base).forEach(this::commit);
    if (blocked) {
      State state = requireNonNull(last).state();
      state = state.later(step.state().at(), state.backlog());
      commit(
          new Step(
              new Event.Blocked(state.at() - before.state().at()),
              isStatement ? before.span() : state.stack().first().get(0).at(),
              state));
    }
    return merged == null ? step : merged;
  }

  private static boolean staysOnTheStack(Step before, Step step) {
    Task was = before.state().running();
    Task is =
        step.event() instanceof Event.Finished finished ? finished.task() : step.state().running();
    return was != null && is != null && was.id() == is.id() && before.state().stack().total() > 0;
  }

  private static boolean showsLittle(Step step) {
    Event event = step.event();
    return event instanceof Event.StatementBegan
        || (event instanceof Event.Parked && step.state().stack().total() == 0)
        || isEmptyPhase(step)
        || isPhaseOfOneCallback(step);
  }

  /** Nothing runs there, and nothing there decides what the loop does next. */
  private static boolean isEmptyPhase(Step step) {
    Backlog backlog = step.state().backlog();
    return step.event() instanceof Event.PhaseEntered entered
        && entered.ready() == 0
        && switch (entered.phase()) {
          case TIMERS -> backlog.in(Lane.TIMERS).total() == 0;
          case IDLE_PREPARE -> !backlog.alive().containsKey(Resource.IMMEDIATE);
          default -> true;
        };
  }

  /**
   * That callback's start says as much. A look at the timers always has a step, since races turn on
   * it.
   */
  private static boolean isPhaseOfOneCallback(Step step) {
    return step.event() instanceof Event.PhaseEntered entered
        && entered.ready() == 1
        && step.passed().isEmpty()
        && (entered.phase() == Lane.CHECK
            || entered.phase() == Lane.CLOSE
            || entered.phase() == Lane.PENDING);
  }

  /** One step for both; absent if the first needs its own. */
  private @Nullable Step merge(Step first, Step next) {
    Event event = next.event();
    if (first.event() instanceof Event.StatementBegan) {
      return isEffect(event) || opensItsFunction(first)
          ? new Step(
              event,
              spanOfEffect(first, next),
              next.state(),
              joined(first.statements(), next.statements()),
              List.of())
          : null;
    }
    if (first.event() instanceof Event.Parked pause) {
      return event instanceof Event.Finished finished
          ? new Step(
              new Event.Finished(finished.task(), pause),
              first.span(),
              next.state(),
              first.statements(),
              List.of())
          : null;
    }
    Lane phase = requireNonNull(first.state().phase());
    if (isEmptyPhase(first)) {
      return event instanceof Event.PhaseEntered || event instanceof Event.PollEntered
          ? new Step(event, null, next.state(), List.of(), joined(first.passed(), List.of(phase)))
          : null;
    }
    return event instanceof Event.Started started && started.task().lane() == phase ? next : null;
  }

  private static boolean isEffect(Event event) {
    return !(event instanceof Event.StatementBegan
        || event instanceof Event.Finished
        || event instanceof Event.Started);
  }

  /** The step before it has already said that the function starts. */
  private boolean opensItsFunction(Step statement) {
    Event before = requireNonNull(last).event();
    return statement.statements().size() == 1
        && (before instanceof Event.Started || before instanceof Event.Called);
  }

  /** A return or a settling concerns code elsewhere, but it is the statement that has done it. */
  private static @Nullable Span spanOfEffect(Step statement, Step effect) {
    Span line = requireNonNull(statement.span());
    Span own = effect.span();
    boolean isWithin =
        own != null
            && own.file().equals(line.file())
            && own.start() >= line.start()
            && own.start() < line.end();
    return !isWithin
            && (effect.event() instanceof Event.Returned
                || effect.event() instanceof Event.Queued
                || effect.event() instanceof Event.Settled)
        ? line
        : own;
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return second.isEmpty() ? first : Stream.concat(first.stream(), second.stream()).toList();
  }
}
