package dev.looplanes.scene.stage.state;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Names;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.stage.state.Chip.Activity;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.StreamBuffer;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the chips of one step. */
final class Chips {
  private static final long MILLISECOND = 1_000_000;

  private static final int KIBIBYTE = 1024;

  private final Step step;
  private final State state;
  private final State ofTheStack;
  private final boolean followsARejectingThrow;
  private final Starts starts;
  private final Narrator narrator;
  private final Names names;
  private final Phrases words;

  Chips(Moment now, Starts starts, Narrator narrator) {
    this.step = now.step();
    this.state = now.state();
    // A folded recursion has unwound by the end of its step, but its depth is the point.
    boolean hasUnwound =
        foldedStatement().isPresent()
            && now.previous().state().stack().total() > state.stack().total();
    this.ofTheStack = hasUnwound ? now.previous().state() : state;
    this.followsARejectingThrow =
        now.previous().event() instanceof Event.Threw threw && threw.rejectsPromise();
    this.starts = starts;
    this.narrator = narrator;
    this.names = narrator.names(now.trace());
    this.words = narrator.phrases().on(now.trace().runtime());
  }

  Listing<Chip> waitingIn(Lane lane) {
    return chipsOf(state.backlog().in(lane), this::waiting);
  }

  private Chip waiting(Task task) {
    Task.Timing timing = task.timing();
    boolean isEarly = timing != null && timing.dueAt() > state.at();
    boolean missesTheBatch =
        task.lane() == Lane.CHECK
            && state.phase() == Lane.CHECK
            && starts.isInALaterIteration(task.id(), state);
    boolean isUnreffed =
        !task.keepsAlive() && (timing != null || task.kind() == TaskKind.IMMEDIATE);
    String status =
        Phrases.joined(
            timing != null && timing.delayMillis() > 0 ? countdown(task, timing) : "",
            names.role(task),
            missesTheBatch ? words.text("chip.next-lap") : "",
            isUnreffed ? words.text("chip.unref") : "");
    return of(task, isEarly || missesTheBatch ? Activity.WAITING : Activity.READY, status, 0);
  }

  /**
   * Stands for all that a fold has run of it, so that a queue which kept refilling does not look
   * idle.
   */
  Chip repeated(Task task, Event.Folded fold) {
    String status =
        fold.cycle().size() == 1
            ? words.text("chip.times", fold.count())
            : words.text("chip.repeats");
    return new Chip(
        "repeats " + task.id(), Activity.GONE, task.lane(), names.of(task), status, task.origin());
  }

  private Chip of(Task task, Activity activity, String status, long number) {
    return new Chip("", activity, task.lane(), names.of(task), status, task.origin())
        .forTask(task.id(), number);
  }

  /** A timer that has just been set shows its whole delay, as the sentence does. */
  private String countdown(Task task, Task.Timing timing) {
    boolean isNew =
        step.event() instanceof Event.Queued queued
            && queued.task().id() == task.id()
            && queued.cause() != Event.Queued.Cause.INTERVAL_REPEATS
            && queued.cause() != Event.Queued.Cause.THROTTLED;
    long left = timing.dueAt() - state.at();
    if (left > 0) {
      return words.text(
          "chip.due-in", narrator.duration(isNew ? timing.delayMillis() * MILLISECOND : left));
    }
    return -left < Narrator.NOTICEABLY_LATE
        ? words.text("chip.due")
        : words.text("chip.late", narrator.duration(-left));
  }

  /** From the top down. At the bottom is the callback that was taken from its lane. */
  Listing<Chip> stack() {
    Task running = state.running();
    Listing<StackFrame> frames = ofTheStack.stack();
    if (frames.total() == 0) {
      return withoutFrames(running)
          .map(chip -> new Listing<>(List.of(chip), 1))
          .orElseGet(Listing::empty);
    }
    // A callback of the runtime's has no frame of its own, and stands under the listeners that it
    // calls.
    boolean isTheRuntimes = running != null && running.code() == null && !running.kind().isEntry();
    List<Chip> chips = new ArrayList<>();
    boolean isInnermost = true;
    for (StackFrame frame : frames.first()) {
      int depth = frames.total() - 1 - chips.size();
      Activity activity =
          frame.builtIn() ? Activity.BUILT_IN : isInnermost ? Activity.RUNNING : Activity.CALLING;
      String status = frame.builtIn() ? "" : statusOf(frame, chips.isEmpty());
      isInnermost &= frame.builtIn();
      Chip chip =
          depth == 0 && running != null && !isTheRuntimes
              ? of(running, activity, status, starts.numberOf(running.id()))
              : new Chip(
                  "frame " + depth + " " + frame.span().start(),
                  activity,
                  running == null ? Lane.MAIN : running.lane(),
                  names.of(frame),
                  status,
                  frame.span());
      chips.add(frame.builtIn() ? chip : chip.atDepth(depth));
    }
    Listing<Chip> own = new Listing<>(chips, frames.total());
    return running != null && isTheRuntimes
        ? own.followedBy(
            new Listing<>(
                List.of(of(running, Activity.CALLING, "", starts.numberOf(running.id()))), 1))
        : own;
  }

  private Optional<Event.Folded> foldedStatement() {
    return step.event() instanceof Event.Folded fold && fold.cycle().isEmpty()
        ? Optional.of(fold)
        : Optional.empty();
  }

  private String statusOf(StackFrame frame, boolean isOnTop) {
    if (step.event() instanceof Event.Started started && started.task().kind() == TaskKind.SCRIPT) {
      return words.text("chip.from-file");
    }
    if (isOnTop && step.event() instanceof Event.Printed) {
      return words.text("chip.prints");
    }
    return foldedStatement()
        .filter(fold -> isOnTop)
        .map(fold -> words.text("chip.times", fold.count()))
        .orElseGet(() -> words.text("chip.line", String.valueOf(frame.at().line())));
  }

  /** A job of the runtime's has no frames. A callback that has lost its last one is over. */
  private Optional<Chip> withoutFrames(@Nullable Task running) {
    Task task = step.event() instanceof Event.Finished finished ? finished.task() : running;
    if (task == null) {
      return Optional.empty();
    }
    Chip chip = of(task, Activity.RUNNING, "", starts.numberOf(task.id()));
    boolean isOver =
        step.event() instanceof Event.Finished
            || (task.code() != null && !(step.event() instanceof Event.Started));
    return Optional.of(isOver ? chip.gone(whyFramesLeft()) : chip);
  }

  String whyFramesLeft() {
    Event event = step.event();
    if (pauseIn(event).isPresent()) {
      return words.text("chip.paused");
    }
    if (event instanceof Event.Threw || event instanceof Event.Caught || followsARejectingThrow) {
      return words.text("chip.threw");
    }
    return words.text(event instanceof Event.Finished ? "chip.done" : "chip.returned");
  }

  static Optional<Event.Parked> pauseIn(Event event) {
    return Optional.ofNullable(
        event instanceof Event.Finished end
            ? end.pause()
            : event instanceof Event.Parked parked ? parked : null);
  }

  /** Each of the first so many threads, busy or free. */
  Listing<Chip> threads(int count) {
    List<Chip> chips = new ArrayList<>();
    for (int thread = 1; thread <= count; thread++) {
      chips.add(
          new Chip(
              Chip.idOfThread(thread),
              Activity.FREE,
              Lane.MAIN,
              words.text("chip.free"),
              words.text("chip.thread", thread),
              null));
    }
    for (PoolJob job : state.backlog().poolJobs().first()) {
      if (job.onThread() && job.thread() <= count) {
        chips.set(
            job.thread() - 1, of(job, Activity.RUNNING, words.text("chip.thread", job.thread())));
      }
    }
    return Listing.of(chips.stream(), count);
  }

  Listing<Chip> jobsWithoutAThread() {
    Listing<PoolJob> jobs = state.backlog().poolJobs();
    List<Chip> waiting =
        jobs.first().stream()
            .filter(job -> !job.onThread())
            .map(job -> of(job, Activity.WAITING, ""))
            .toList();
    return new Listing<>(waiting, waiting.size() + jobs.total() - jobs.first().size());
  }

  private Chip of(PoolJob job, Activity activity, String status) {
    return new Chip("", activity, Lane.POLL, names.of(job), status, job.origin())
        .forTask(job.task(), 0);
  }

  Listing<Chip> paused() {
    return chipsOf(
        state.parked(),
        function ->
            new Chip(
                    Chip.idOfPaused(function.id()),
                    Activity.WAITING,
                    Lane.MICROTASK,
                    names.of(function),
                    words.text("chip.paused"),
                    function.await())
                .forPromise(function.ownPromise()));
  }

  Listing<Chip> handles() {
    Map<String, Integer> seen = new HashMap<>();
    return chipsOf(
        state.backlog().handles(),
        handle -> {
          String name = names.of(handle);
          String id = "handle " + name + " " + seen.merge(name, 1, Integer::sum);
          StreamBuffer buffer = handle.buffer();
          if (buffer != null) {
            return Chip.ofStream(id, name, statusOf(buffer), handle);
          }
          boolean isStandIn = handle.kind() == Resource.STAND_IN;
          return new Chip(
              id,
              Activity.WAITING,
              isStandIn ? Lane.MAIN : Lane.POLL,
              name,
              handle.keepsAlive() || isStandIn ? "" : words.text("chip.unref"),
              handle.origin());
        });
  }

  private String statusOf(StreamBuffer buffer) {
    boolean isLarge =
        !buffer.countsObjects() && buffer.mark() >= KIBIBYTE && buffer.mark() % KIBIBYTE == 0;
    long unit = isLarge ? KIBIBYTE : 1;
    String amount =
        words.text(
            buffer.countsObjects() ? "chip.objects" : isLarge ? "chip.kibibytes" : "chip.bytes",
            (buffer.size() + unit - 1) / unit,
            buffer.mark() / unit);
    return buffer.pushesBack() ? words.text("chip.pushes-back", amount) : amount;
  }

  private static <T> Listing<Chip> chipsOf(Listing<T> items, Function<T, Chip> chip) {
    return items.total() == 0
        ? Listing.empty()
        : new Listing<>(items.first().stream().map(chip).toList(), items.total());
  }
}
