package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Event.Started.Reason;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import java.util.Optional;

/** Why it is this callback's turn, and not that of another which waits. */
final class StartReasons {

  private final Names names;
  private final Phrases words;
  private final Moment now;

  StartReasons(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  Sentence explain(Event.Started event) {
    Task task = event.task();
    Sentence name = names.code(task);
    boolean first = event.reason() == Reason.FIRST_IN_PHASE;
    if (task.trigger() instanceof Trigger.Import cause) {
      return imported(cause, name);
    }
    if (event.reason() == Reason.ENTRY) {
      return words.say(task.kind() == TaskKind.SCRIPT ? "started.script" : moduleBody(), name);
    }
    Optional<Task> undrained = now.undrained();
    if (undrained.isPresent() && (task.lane() == Lane.TIMERS || task.lane() == Lane.CHECK)) {
      return words.say(
          !first && now.holdsBackTheQueues(task.lane())
              ? "started.in-one-batch"
              : "started.drain-dropped",
          name,
          names.code(undrained.get()),
          now.trace().runtime().product());
    }
    return switch (task.lane()) {
      case NEXT_TICK -> tick(event, name);
      case MICROTASK -> microtask(event, name);
      case TIMERS -> timer(event, name, first);
      case POLL -> io(task, name);
      case CHECK -> immediate(name, first);
      case CLOSE -> words.say("started.close", name);
      case PENDING, IDLE_PREPARE -> words.say("started.pending", name);
      case MAIN, PROCESS -> listener(task, name);
      case TASKS, ANIMATION_FRAMES, RENDERING, IDLE, WEB_APIS, REPORTS ->
          new PageLoopReasons(names, now).explain(event);
    };
  }

  private Sentence imported(Trigger.Import cause, Sentence name) {
    return switch (cause.cue()) {
      case IMPORTED -> words.say("module.imported", name, cause.name());
      case CALLED_FOR -> words.say("module.called-for", name);
      case IMPORTS_HAVE_RUN -> words.say("module.imports-have-run", name);
      case AWAITED -> words.say("module.awaited", name, cause.name());
    };
  }

  private String moduleBody() {
    return now.state().phase() == Lane.POLL ? "started.module-body-in-poll" : "started.module-body";
  }

  private Sentence tick(Event.Started event, Sentence name) {
    if (event.reason() == Reason.OTHER_QUEUE_EMPTY) {
      return words.say("started.tick-after-microtasks", name);
    }
    Optional<Task> microtask = now.firstIn(Lane.MICROTASK);
    if (microtask.isPresent()) {
      return words.say("started.tick-before-microtask", name, names.code(microtask.get()));
    }
    return words.say(
        event.reason() == Reason.NEXT_IN_QUEUE ? "started.tick-next" : "started.tick", name);
  }

  private Sentence microtask(Event.Started event, Sentence name) {
    Optional<Task> tick = now.firstIn(Lane.NEXT_TICK);
    if (tick.isPresent()) {
      Task previous = event.previous();
      return words.say(
          previous != null && previous.kind().isModuleBody()
              ? "started.microtask-after-module"
              : "started.microtask-before-tick",
          name,
          names.code(tick.get()));
    }
    return new PromiseReasons(names, now)
        .started(event.task())
        .orElseGet(() -> ownMicrotask(event.reason(), name));
  }

  private Sentence ownMicrotask(Reason reason, Sentence name) {
    if (reason == Reason.OTHER_QUEUE_EMPTY) {
      return words.say("started.microtask-after-ticks", name);
    }
    Optional<Task> starved = now.starved();
    if (starved.isPresent()) {
      return words.say("started.microtask-before-phase", name, names.code(starved.get()));
    }
    return words.say(
        reason == Reason.NEXT_IN_QUEUE ? "started.microtask-next" : "started.microtask", name);
  }

  private Sentence timer(Event.Started event, Sentence name, boolean first) {
    Task task = event.task();
    long delay = task.timing() == null ? 0 : task.timing().delayMillis();
    long late = event.lateness();
    Optional<Task> immediate = now.firstIn(Lane.CHECK);
    // From the main script either can win, unless the thread was busy for far longer than that.
    if (immediate.isPresent() && now.isInFirstPhase() && late < 10 * Narrator.NOTICEABLY_LATE) {
      return words.say("started.timer-before-immediate", name, names.code(immediate.get()));
    }
    if (late >= Narrator.NOTICEABLY_LATE) {
      return words.say("started.timer-late", name, delay, words.duration(late));
    }
    return words.say(first ? "started.timer" : "started.timer-next", name, delay);
  }

  private Sentence io(Task task, Sentence name) {
    Trigger trigger = task.trigger();
    String source = trigger.name();
    if (task.kind() == TaskKind.IO_TRIP) {
      return words.say(
          trigger instanceof Trigger.ModuleLoader ? "started.loader" : "started.trip",
          names.of(task),
          source);
    }
    if (trigger instanceof Trigger.OutsideCall) {
      return words.say("started.outside-call", names.of(task));
    }
    if (trigger instanceof Trigger.Signal) {
      return words.say("started.signal", name, source);
    }
    if (trigger instanceof Trigger.Api api && api.settlesPromise()) {
      return words.say("started.io-promise", source);
    }
    if (trigger instanceof Trigger.SocketEvent) {
      return task.code() == null
          ? words.say("started.own", name, words.laneName(task.lane()))
          : words.say("started.io-event", name, source);
    }
    return words.say(
        trigger instanceof Trigger.Message ? "started.message" : "started.io",
        name,
        names.sourceOf(task));
  }

  private Sentence immediate(Sentence name, boolean first) {
    if (!first) {
      return words.say("started.immediate-next", name);
    }
    return now.firstIn(Lane.TIMERS)
        .filter(timer -> now.untilDue(timer) < Narrator.NOTICEABLY_LATE)
        .map(
            timer ->
                words.say(
                    now.wasPassedOver(timer)
                        ? "started.immediate-wins-race"
                        : "started.immediate-before-timer",
                    name,
                    names.code(timer)))
        .orElseGet(() -> words.say("started.immediate", name));
  }

  private Sentence listener(Task task, Sentence name) {
    String key =
        switch (task.trigger().eventType()) {
          case EXIT -> "started.on-exit";
          case BEFORE_EXIT -> "started.on-before-exit";
          case UNCAUGHT_EXCEPTION -> "started.on-uncaught-exception";
          case UNHANDLED_REJECTION -> "started.on-unhandled-rejection";
          default -> "started.on-event";
        };
    return words.say(key, name, task.trigger().name());
  }
}
