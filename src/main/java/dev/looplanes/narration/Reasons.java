package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.PollWait;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Why a step happens, for each kind of event. */
final class Reasons implements Event.Visitor<Sentence> {
  private static final long MILLISECOND = 1_000_000;

  private final Phrases words;
  private final Moment now;

  Reasons(Phrases words, Moment now) {
    this.words = words;
    this.now = now;
  }

  @Override
  public Sentence visit(Event.StatementBegan event) {
    Event before = now.previous().event();
    Optional<Task> overdue = now.overdueTimer();
    if (overdue.isPresent() && now.untilDue(overdue.get()) < -MILLISECOND) {
      return words.say("statement.timer-due", now.line(), event.gist(), words.name(overdue.get()));
    }
    if (before instanceof Event.Queued queued) {
      return words.say(
          "statement.after-queued", now.line(), event.gist(), words.name(queued.task()));
    }
    if (before instanceof Event.Parked parked) {
      return words.say(
          "statement.after-await", now.line(), event.gist(), parked.function().label());
    }
    if (before instanceof Event.PoolJobSubmitted) {
      return words.say("statement.after-pool", now.line(), event.gist());
    }
    Sentence owner = owner();
    return before instanceof Event.Started || before instanceof Event.Called
        ? words.say("statement.first", now.line(), event.gist())
        : words.say("statement.next", now.line(), event.gist(), owner);
  }

  /** The function on top of the stack, or the callback if it has called nothing. */
  private Sentence owner() {
    Listing<StackFrame> stack = now.state().stack();
    Task running = now.state().running();
    if (stack.total() <= 1 && running != null && running.kind().isEntry()) {
      return words.name(running);
    }
    return stack.first().isEmpty()
        ? words.say("name.running-code")
        : named(stack.first().get(0).label(), "name.running-code");
  }

  /** A function by its name, if it has one: its gist would repeat the statement. */
  private Sentence named(String label, String otherwise) {
    return Phrases.isName(label) ? Sentence.code(label) : words.say(otherwise);
  }

  @Override
  public Sentence visit(Event.Called event) {
    List<StackFrame> stack = now.state().stack().first();
    if (event.caller() != Event.Called.Caller.PROGRAM) {
      boolean firesEvent = event.caller() == Event.Called.Caller.DISPATCH;
      return words.say(
          firesEvent ? "called.listener" : "called.by-built-in",
          event.frame().label(),
          stack.get(1).label());
    }
    return event.arguments().isEmpty()
        ? words.say("called.plain", event.frame().label())
        : words.say("called.with", event.frame().label(), event.arguments());
  }

  @Override
  public Sentence visit(Event.Returned event) {
    return event.value().isEmpty()
        ? words.say("returned.plain", event.frame().label())
        : words.say("returned.value", event.frame().label(), event.value());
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
    return words.say("promise.subscribed", event.label());
  }

  @Override
  public Sentence visit(Event.Parked event) {
    return words.say(
        event.alreadySettled() ? "parked.settled" : "parked.pending",
        named(event.function().label(), "name.this-code"));
  }

  @Override
  public Sentence visit(Event.Queued event) {
    return new QueueReasons(words, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Cleared event) {
    Task task = event.task();
    if (task.kind() == TaskKind.EVENT) {
      return words.say("page.rejection-withdrawn");
    }
    return words.say(
        task.kind() == TaskKind.INTERVAL ? "cleared.interval" : "cleared.once", words.name(task));
  }

  @Override
  public Sentence visit(Event.RefChanged event) {
    return words.say(event.task().keepsAlive() ? "ref.on" : "ref.off", words.name(event.task()));
  }

  @Override
  public Sentence visit(Event.Started event) {
    return new StartReasons(words, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Finished event) {
    Task task = event.task();
    Sentence name = words.name(task);
    int ticks = now.waiting(Lane.NEXT_TICK);
    int microtasks = now.waiting(Lane.MICROTASK);
    // A callback that ends at an await has left the stack without being done.
    Sentence done =
        now.previous().event() instanceof Event.Parked parked
            ? words.say("finished.paused", named(parked.function().label(), "name.this-code"))
            : words.say("finished.done", name);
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
    Lane phase = now.state().phase();
    if (phase != null) {
      return words.say("finished.in-phase", done, words.laneName(phase));
    }
    return now.isAlive()
        ? words.say("finished.to-loop", done, words.aliveInProse(now.state().backlog().alive()))
        : words.say("finished.nothing-left", done);
  }

  @Override
  public Sentence visit(Event.Printed event) {
    Output output = event.output();
    if (output.display().isBlank()) {
      return words.say("printed.blank");
    }
    return words.say(
        output.channel() == Output.Channel.STDERR ? "printed.stderr" : "printed.stdout",
        output.display().strip());
  }

  @Override
  public Sentence visit(Event.PhaseEntered event) {
    return new PhaseReasons(words, now).explain(event);
  }

  @Override
  public Sentence visit(Event.PollEntered event) {
    return new PhaseReasons(words, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Woke event) {
    String slept = words.duration(event.slept());
    Task awaited = event.awaited();
    if (awaited == null) {
      return words.say("woke.unnamed", slept);
    }
    return words.say(
        event.why() == PollWait.SLEEPS_UNTIL_IO ? "woke.io" : "woke.timer",
        slept,
        PhaseReasons.awaited(event.why(), awaited));
  }

  @Override
  public Sentence visit(Event.PageSleeps event) {
    return new PageLoopReasons(words, now).explain(event);
  }

  @Override
  public Sentence visit(Event.Painted event) {
    return new PageLoopReasons(words, now).explain(event);
  }

  @Override
  public Sentence visit(Event.PoolJobSubmitted event) {
    PoolJob job = event.job();
    long wait = job.startsAt() - job.submittedAt();
    if (wait > 0) {
      int threads = now.state().backlog().poolThreads();
      return words.counted("pool.waits", threads, job.trigger().name(), words.duration(wait));
    }
    if (job.trigger() instanceof Trigger.ModuleLoader) {
      return words.say("pool.loader", now.trace().runtime().product(), job.operation());
    }
    Task running = now.state().running();
    if (running == null || running.kind() == TaskKind.IO_TRIP) {
      return words.say("pool.next-trip", job.trigger().name(), job.operation(), job.thread());
    }
    return job.isLastTrip()
        ? words.say("pool.job", job.trigger().name(), job.thread())
        : words.say("pool.first-trip", job.trigger().name(), job.operation(), job.thread());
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
          ? words.say("folded.blocks", fold, words.name(starved.get()))
          : words.say("folded.synchronous", fold);
    }
    List<Lane> lanes = event.cycle().stream().map(Task::lane).distinct().toList();
    String tags =
        lanes.stream()
            .map(lane -> words.text(Phrases.key("lane.tag", lane)))
            .collect(Collectors.joining(" + "));

    Sentence fold = words.say("folded.callbacks", tags, event.count(), took);
    Sentence first = words.name(event.cycle().get(0));
    if (!lanes.stream().allMatch(Lane::isShortQueue)) {
      long turns = now.state().iteration() - now.previous().state().iteration();
      return turns > 1
          ? words.say("folded.turning", fold, first, turns)
          : words.say("folded.batch", fold, first);
    }
    return starved.isPresent()
        ? words.say("folded.starves", fold, words.name(starved.get()))
        : words.say("folded.draining", fold, first);
  }

  @Override
  public Sentence visit(Event.Ended event) {
    return event.ending().accept(new Endings(words, now));
  }
}
