package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Why a step happens, for each kind of event. */
final class Reasons implements Event.Visitor<Sentence> {
  private static final long MILLISECOND = 1_000_000;

  private final Names names;
  private final Phrases words;
  private final Moment now;

  Reasons(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  @Override
  public Sentence visit(Event.StatementBegan event) {
    Event before = now.previous().event();
    Optional<Task> overdue = overdueTimer();
    if (overdue.isPresent()) {
      return words.say("statement.timer-due", now.line(), event.gist(), names.code(overdue.get()));
    }
    if (before instanceof Event.Queued queued) {
      return words.say(
          "statement.after-queued", now.line(), event.gist(), names.code(queued.task()));
    }
    if (before instanceof Event.Parked parked) {
      return words.say("statement.after-await", now.line(), event.gist(), names.of(parked.frame()));
    }
    return words.say(
        before instanceof Event.PoolJobSubmitted ? "statement.after-pool" : "statement.next",
        now.line(),
        event.gist());
  }

  private Optional<Task> overdueTimer() {
    return now.overdueTimer().filter(timer -> now.untilDue(timer) < -MILLISECOND);
  }

  @Override
  public Sentence visit(Event.Blocked event) {
    String took = words.duration(event.duration());
    return now.starved()
        .map(task -> words.say("statement.blocks", now.line(), took, names.code(task)))
        .orElseGet(() -> words.say("statement.takes", now.line(), took));
  }

  @Override
  public Sentence visit(Event.Called event) {
    List<StackFrame> stack = now.state().stack().first();
    if (event.caller() == Event.Called.Caller.REQUIRE) {
      return words.say("module.required", names.of(event.frame()));
    }
    if (event.caller() != Event.Called.Caller.PROGRAM) {
      boolean firesEvent = event.caller() == Event.Called.Caller.DISPATCH;
      return words.say(
          firesEvent ? "called.listener" : "called.by-built-in",
          names.of(event.frame()),
          names.of(stack.get(1)));
    }
    return words.say(
        stack.size() > 1 ? "called.from-line" : "called.plain",
        names.of(event.frame()),
        now.line());
  }

  @Override
  public Sentence visit(Event.Returned event) {
    return event.value().isEmpty()
        ? words.say("returned.plain", names.of(event.frame()))
        : words.say("returned.value", names.of(event.frame()), event.value());
  }

  @Override
  public Sentence visit(Event.Caught event) {
    return words.say("threw.caught", event.error());
  }

  @Override
  public Sentence visit(Event.Threw event) {
    return words.say(event.rejectsPromise() ? "threw.rejects" : "threw.uncaught", event.error());
  }

  @Override
  public Sentence visit(Event.Subscribed event) {
    return words.say(
        "promise.subscribed", names.ofHandler(event), names.ofPromise(event.promise()));
  }

  @Override
  public Sentence visit(Event.Settled event) {
    return words.say(
        event.isRejected() ? "promise.rejected-alone" : "promise.fulfilled-alone",
        names.ofPromise(event.promise()));
  }

  @Override
  public Sentence visit(Event.Parked event) {
    return pause(
        event,
        now.state().stack().total() == 0 && now.state().running() != null
            ? names.code(now.state().running())
            : Sentence.code(names.of(event.frame())));
  }

  private Sentence pause(Event.Parked event, Sentence leaving) {
    Task resumption = event.resumption();
    if (resumption != null) {
      return words.say("parked.settled", leaving, names.code(resumption));
    }
    String parked = names.of(event.function());
    return words.say(
        leaving.text().endsWith(parked) ? "parked.pending" : "parked.pending-as",
        leaving,
        names.ofPromise(event.function().promise()),
        parked);
  }

  @Override
  public Sentence visit(Event.Queued event) {
    return new QueueReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Cleared event) {
    Task task = event.task();
    if (task.kind() == TaskKind.EVENT) {
      return words.say("page.rejection-withdrawn", names.code(task));
    }
    if (task.lane() == Lane.POLL) {
      return words.say("cleared.socket", names.code(task));
    }
    Task running = now.state().running();
    if (task.kind() == TaskKind.IDLE_CALLBACK
        && running != null
        && running.lane() != task.lane()
        && Objects.equals(running.origin(), task.origin())) {
      return words.say("page.idle-withdrawn", names.code(task));
    }
    return words.say(
        task.kind() == TaskKind.INTERVAL ? "cleared.interval" : "cleared.once", names.code(task));
  }

  @Override
  public Sentence visit(Event.RefChanged event) {
    return words.say(event.task().keepsAlive() ? "ref.on" : "ref.off", names.code(event.task()));
  }

  @Override
  public Sentence visit(Event.Started event) {
    return new StartReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Finished event) {
    Task task = event.task();
    if (event.pause() != null) {
      return pause(event.pause(), names.code(task));
    }
    int ticks = now.waiting(Lane.NEXT_TICK);
    int microtasks = now.waiting(Lane.MICROTASK);
    Sentence done = words.say("finished.done", names.code(task));
    if (task.lane() == Lane.PROCESS) {
      return words.say("finished.listener", done, task.trigger().name());
    }
    if (ticks + microtasks > 0
        && now.next().event() instanceof Event.Started next
        && next.task().lane() == task.lane()
        && now.holdsBackTheQueues(task.lane())) {
      return words.say("finished.mid-batch", done, now.trace().runtime().product());
    }
    if (task.lane() == Lane.MICROTASK && microtasks > 0) {
      return words.counted(
          ticks > 0 ? "finished.microtasks-before-ticks" : "finished.microtasks", microtasks, done);
    }
    if (ticks > 0) {
      return words.counted(
          task.lane() == Lane.MICROTASK ? "finished.back-to-ticks" : "finished.ticks", ticks, done);
    }
    if (microtasks > 0) {
      return words.counted("finished.microtasks", microtasks, done);
    }
    if (now.next().event() instanceof Event.Ended end
        && end.ending() instanceof Ending.Crashed crash
        && crash.byRejection()
        && now.trace().runtime() != Environment.BROWSER) {
      return words.say("finished.rejections", done);
    }
    // The runtime's own callbacks are in no lane's list, and show only once they call the program.
    if (nextTurn() instanceof Event.Started next && next.task().lane().isShortQueue()) {
      return now.next().event() instanceof Event.Started
          ? words.say(
              "finished.own-queued",
              done,
              words.text(Phrases.key("lane.tag", next.task().lane())),
              names.code(next.task()))
          : words.say("finished.own-leads", done, names.code(next.task()));
    }
    Lane phase = now.state().phase();
    if (phase != null) {
      return words.say("finished.in-phase", done, words.laneName(phase));
    }
    return now.isAlive()
        ? words.say("finished.to-loop", done, words.aliveInProse(now.state().backlog().alive()))
        : words.say("finished.nothing-left", done);
  }

  /** The next event that is more than a promise settling or a callback being queued. */
  private Event nextTurn() {
    Moment later = now.next();
    while ((later.event() instanceof Event.Queued || later.event() instanceof Event.Settled)
        && later.index() < now.trace().steps().size() - 1) {
      later = later.next();
    }
    return later.event();
  }

  @Override
  public Sentence visit(Event.Printed event) {
    Output output = event.output();
    String text = output.plain().strip();
    if (now.line() == 0) {
      return words.say("printed.by-runtime", text);
    }
    if (text.isEmpty()) {
      return words.say("printed.blank", now.line());
    }
    if (output.channel() == Output.Channel.STDERR) {
      return words.say("printed.stderr", now.line(), text);
    }
    return words.say("printed.stdout", now.line(), text);
  }

  @Override
  public Sentence visit(Event.PhaseEntered event) {
    return new PhaseReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.PollEntered event) {
    return new PhaseReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Woke event) {
    return new BackgroundReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.PageSleeps event) {
    return new PageLoopReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Painted event) {
    return new PageLoopReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.PoolJobSubmitted event) {
    return new BackgroundReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.PoolJobStarted event) {
    return new BackgroundReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Arrived event) {
    return new BackgroundReasons(names, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Folded event) {
    String took = words.duration(event.duration());
    Optional<Task> starved = now.starved();
    if (event.cycle().isEmpty()) {
      Sentence fold =
          event.statement() == null
              ? words.say("folded.steps", event.count(), took)
              : words.say("folded.line", event.statement().line(), event.count(), took);
      return starved.isPresent()
          ? words.say("folded.blocks", fold, names.code(starved.get()))
          : words.say("folded.synchronous", fold);
    }
    List<Lane> lanes = event.cycle().stream().map(Task::lane).distinct().toList();
    String tags =
        lanes.stream()
            .map(lane -> words.text(Phrases.key("lane.tag", lane)))
            .collect(Collectors.joining(" + "));

    Sentence fold = words.say("folded.callbacks", tags, event.count(), took);
    Sentence first = names.code(event.cycle().get(0));
    if (!lanes.stream().allMatch(Lane::isShortQueue)) {
      long turns = now.state().iteration() - now.previous().state().iteration();
      return turns > 1
          ? words.say("folded.turning", fold, first, turns)
          : words.say("folded.batch", fold, first);
    }
    return starved.isPresent()
        ? words.say("folded.starves", fold, names.code(starved.get()))
        : words.say("folded.draining", fold, first);
  }

  @Override
  public Sentence visit(Event.Ended event) {
    return event.ending().accept(new Endings(names, now));
  }
}
