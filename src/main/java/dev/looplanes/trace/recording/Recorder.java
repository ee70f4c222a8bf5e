package dev.looplanes.trace.recording;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Event.Started.Reason;
import dev.looplanes.trace.Journal;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Repetition.Verdict;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns what the loop and the interpreter report into steps, folding what repeats. */
public final class Recorder {
  /** How much of a run gets steps. */
  public enum Detail {
    /** For a thread whose trace nobody sees. */
    NOTHING,
    PROGRAM,
    WITH_INTERNALS
  }

  /** From here on the rest of the run is one fold. */
  static final int MAX_STEPS = 50_000;

  private static final int MOST_EFFECTS_OF_A_STATEMENT = 40;

  private final StateSource scene;
  private final Detail detail;
  private final StepLog log;
  private final SideFacts sideFacts;
  private final CallbackLog callbacks;
  private final PromiseLog promises;

  private final Repetition repetition = new Repetition();

  private @Nullable Fold fold;
  private int epoch;
  private int effects;

  private @Nullable Traceable running;

  /** Whether the running callback is the runtime's and has not called the program yet. */
  private boolean hidden;

  /** The running callback, once it has a step. */
  private @Nullable Task shown;

  /** The program's function that the runtime's callback has turned out to call. */
  private record Revealed(Supplier<String> label, Span code) {}

  private @Nullable Revealed revealedBy;
  private boolean firstFrameIsShown;
  private @Nullable Task previous;
  private @Nullable Task resumption;

  /** The statement that began last, until anything else happens. */
  private @Nullable Span idleStatement;

  /** The test of a loop with no body, while that is all that the fold holds. */
  private @Nullable Span spinning;

  private boolean phaseIsFresh;
  private @Nullable Purpose lastStarted;
  private long lastNumber;
  private long startedAt;

  public Recorder(StateSource scene, Detail detail) {
    this.scene = scene;
    this.detail = detail;
    this.promises = new PromiseLog(this::stamp, () -> fold != null, detail != Detail.NOTHING);
    this.log = new StepLog(scene, promises::stepComes);
    this.callbacks = new CallbackLog(scene, log::serial, detail != Detail.NOTHING);
    this.sideFacts = new SideFacts(detail != Detail.NOTHING, log.steps()::size);
  }

  public SideFacts sideFacts() {
    return sideFacts;
  }

  public PromiseLog promises() {
    return promises;
  }

  public Journal journal() {
    return new Journal(callbacks.runs(), promises.facts());
  }

  public int serial() {
    return log.serial();
  }

  /** That of any callback, the runtime's own too. */
  public long runningId() {
    return running == null ? Task.NOBODY : running.id();
  }

  private PromiseFact.Stamp stamp() {
    return new PromiseFact.Stamp(serial(), scene.now(), runningId());
  }

  public List<Step> steps() {
    return log.steps().snapshot();
  }

  public List<Output> outputs() {
    return log.outputs().snapshot();
  }

  public void submitted(PoolJob job) {
    sideFacts.submitted(job);
    record(new Event.PoolJobSubmitted(job), job.origin());
  }

  /** The loop has slept. Within a fold, that has no step to say so. */
  public void slept(long nanos) {
    if (fold != null) {
      fold.addSleep(nanos);
    }
  }

  /** Changes whenever statements that were of no interest may be again. */
  public int epoch() {
    return epoch;
  }

  /** Whether anything but statements, output and the start of a callback needs reporting. */
  public boolean isAttentive() {
    return fold == null || hidden || spinning != null;
  }

  public boolean showsInternals() {
    return detail == Detail.WITH_INTERNALS;
  }

  public boolean shows(Purpose purpose) {
    return showsInternals() || !purpose.internal();
  }

  /** The task to name as the cause of what is scheduled now. */
  public long cause() {
    return running == null ? Task.NOBODY : isNumbered() ? running.id() : running.scheduledBy();
  }

  /** The expression that handed over the callback that is running, or that ran last. */
  public @Nullable Span runningOrigin() {
    return lastStarted == null ? null : lastStarted.origin();
  }

  /** What set that callback off. */
  public Trigger runningTrigger() {
    return lastStarted == null ? Trigger.none() : lastStarted.trigger();
  }

  private boolean isNumbered() {
    return running != null && !hidden && running.purpose().kind() != TaskKind.IO_TRIP;
  }

  /**
   * Comes while the callback is still in its lane, so that a fold that ends here shows it waiting.
   */
  public void aboutToRun(Traceable callback) {
    Purpose purpose = callback.purpose();
    if (shows(purpose) || callback.lane().isPhase()) {
      judge(callback, purpose.code(), callback::task, shows(purpose));
    }
  }

  private void judge(
      Traceable callback, @Nullable Span code, Supplier<Task> task, boolean mayEndFold) {
    Repetition.Tally tally =
        repetition.tallyOf(
            callback.lane(), callback.purpose().kind(), callback.purpose().origin(), code);
    Verdict verdict = isFull() ? Verdict.REPEATED : repetition.judgeCallback(tally);
    if (verdict == Verdict.NEWS && mayEndFold) {
      endFold();
    } else if (verdict == Verdict.REPEATED && fold == null) {
      beginFold(true, null);
    }
    if (fold != null) {
      fold.addCallback(tally, task);
    }
  }

  private void beginFold(boolean ofCallbacks, @Nullable Span position) {
    log.flush();
    fold = new Fold(ofCallbacks, scene.now(), log.outputs().size(), position);
  }

  private boolean isFull() {
    return detail == Detail.NOTHING || log.steps().size() >= MAX_STEPS;
  }

  public void started(Traceable callback) {
    logTheEnd();
    running = callback;
    idleStatement = null;
    lastStarted = callback.purpose();
    startedAt = scene.now();
    hidden = !shows(callback.purpose());
    callbacks.started(callback, startedAt);
    revealedBy = null;
    lastNumber += isNumbered() ? 1 : 0;
    if (!hidden && fold == null) {
      Purpose purpose = callback.purpose();
      Span code = purpose.code();
      showStart(
          code == null
              ? Listing.empty()
              : new Listing<>(
                  List.of(new StackFrame(purpose.label(), code, resumesAt(purpose, code), false)),
                  1));
      firstFrameIsShown = code != null;
    }
  }

  private static Span resumesAt(Purpose purpose, Span code) {
    return purpose.kind() == TaskKind.AWAIT && purpose.origin() != null ? purpose.origin() : code;
  }

  private Task runningTask() {
    Task task = requireNonNull(running).task();
    return revealedBy == null ? task : task.running(revealedBy.label.get(), revealedBy.code);
  }

  private void showStart(Listing<StackFrame> stack) {
    Task task = runningTask();
    shown = task;
    effects = 0;
    callbacks.shown(requireNonNull(running), task, startedAt);
    log.add(
        new Event.Started(
            task, isNumbered() ? lastNumber : 0, reasonFor(task), previous, startedAt),
        task.code() == null || task.kind().isEntry() || task.kind() == TaskKind.AWAIT
            ? task.origin()
            : task.code(),
        task,
        stack);
    previous = task;
    phaseIsFresh &= !task.lane().isPhase();
  }

  private Reason reasonFor(Task task) {
    if (task.kind().isEntry()) {
      return Reason.ENTRY;
    }
    if (task.lane() == scene.ownLane()) {
      return Reason.PROCESS_EVENT;
    }
    if (task.lane().isPhase()) {
      return phaseIsFresh ? Reason.FIRST_IN_PHASE : Reason.NEXT_IN_PHASE;
    }
    if (previous == null || !previous.lane().isShortQueue()) {
      return Reason.AFTER_CALLBACK;
    }
    return previous.lane() == task.lane() ? Reason.NEXT_IN_QUEUE : Reason.OTHER_QUEUE_EMPTY;
  }

  /**
   * The program's code is entered. The call is absent if none of the program's frames is below it.
   */
  public void called(
      StackFrame frame,
      @Nullable Span call,
      Supplier<String> asCallback,
      Event.Called.Caller caller) {
    if (hidden && running != null) {
      revealedBy = new Revealed(asCallback, frame.span());
      judge(running, frame.span(), this::runningTask, true);
      callbacks.revealed(this::runningTask);
      hidden = false;
      startedAt = scene.now();
      lastNumber += isNumbered() ? 1 : 0;
      if (fold == null) {
        showStart(scene.stack(false));
      }
    } else if (!(call == null && firstFrameIsShown)) {
      record(new Event.Called(frame, caller), call == null ? frame.span() : call);
    }
    firstFrameIsShown = false;
  }

  /** The function that has just been called is on the stack many times over. */
  public void recursesDeeply(Span function) {
    if (fold == null) {
      beginFold(false, function);
    }
  }

  /** Ends the running callback, with a step of its own unless it threw. */
  public void finished(boolean returned) {
    if (fold != null && !fold.isOfCallbacks()) {
      endFold();
    }
    logTheEnd();
    Task task = shown;
    running = null;
    shown = null;
    hidden = false;
    if (task != null && returned && task.kind() != TaskKind.IO_TRIP) {
      log.add(new Event.Finished(task, null), null, null, Listing.empty());
    }
  }

  private void logTheEnd() {
    if (callbacks.isKeeping()) {
      callbacks.ended(isNumbered() ? lastNumber : 0, hidden);
    }
  }

  /** Gives true if the statement need not be reported again in this epoch. */
  public boolean statement(Span span, LongSupplier visits, Supplier<String> gist) {
    if (fold != null && fold.isOfCallbacks()) {
      if (repetition.hasSeen(span) || isFull()) {
        return true;
      }
      leaveFoldWithinCallback();
    }
    endSpin();
    Verdict verdict =
        isFull()
            ? Verdict.REPEATED
            : repetition.judgeStatement(span, running == null ? 0 : running.id());
    if (verdict != Verdict.REPEATED && fold == null && span.equals(idleStatement)) {
      // A statement that follows itself with nothing in between would give the same step again.
      beginFold(false, span);
      spinning = span;
    } else if (verdict == Verdict.NEWS) {
      endFold();
    } else if (verdict == Verdict.REPEATED && fold == null) {
      beginFold(false, span);
    }
    if (fold != null) {
      fold.addStatement(span, visits);
      return true;
    }
    effects = 0;
    record(new Event.StatementBegan(gist.get()), span);
    idleStatement = span;
    return false;
  }

  private void leaveFoldWithinCallback() {
    if (running != null && !hidden) {
      requireNonNull(fold).dropLastCallback();
    }
    endFold();
    if (running != null && !hidden) {
      showStart(scene.stack(false));
    }
  }

  private void endSpin() {
    if (spinning != null) {
      endFold();
    }
  }

  private void endFold() {
    Fold ended = fold;
    if (ended == null) {
      return;
    }
    fold = null;
    epoch++;
    effects = 0;
    idleStatement = null;
    if (spinning != null) {
      spinning = null;
      ended.close(scene.now(), log.outputs().size()).ifPresent(log::addSpin);
      return;
    }
    ended
        .close(scene.now(), log.outputs().size())
        .ifPresent(
            folded -> {
              Task first = folded.cycle().isEmpty() ? null : folded.cycle().get(0);
              previous = first == null ? previous : first;
              log.add(
                  folded,
                  first == null ? folded.statement() : first.origin(),
                  shown,
                  first == null ? scene.stack(false) : Listing.empty());
            });
  }

  /** Makes a step of an event, unless it falls within a fold. */
  public void record(Event event, @Nullable Span span) {
    if (admitsEffect()) {
      boolean inBuiltIn =
          event instanceof Event.PoolJobSubmitted
              || event instanceof Event.Subscribed
              || event instanceof Event.Settled;
      log.add(event, span, stillRunning(), inBuiltIn ? stackWithinBuiltIn() : scene.stack(false));
    }
  }

  /** A trip's callback has no step to end it: it leaves the stack as it hands on its work. */
  private @Nullable Task stillRunning() {
    return shown != null && shown.kind() == TaskKind.IO_TRIP ? null : shown;
  }

  /** A callback that is named after the very call that it is making is not shown twice. */
  private Listing<StackFrame> stackWithinBuiltIn() {
    Listing<StackFrame> stack = scene.stack(true);
    boolean isTwice =
        shown != null
            && stack.total() == 2
            && stack.first().get(0).builtIn()
            && stack.first().get(0).label().equals(shown.label());
    return isTwice ? stack.withoutFirst() : stack;
  }

  /** The frame has left the stack at an {@code await}. */
  public void parked(ParkedFunction function, StackFrame frame) {
    record(new Event.Parked(function, frame, resumption), function.await());
    resumption = null;
  }

  private boolean admitsEffect() {
    endSpin();
    idleStatement = null;
    if (fold == null && running != null && ++effects > MOST_EFFECTS_OF_A_STATEMENT) {
      Span position = scene.position();
      beginFold(false, position != null ? position : running.purpose().origin());
    }
    if (fold != null) {
      fold.addEffect();
    }
    return fold == null;
  }

  public void queued(Traceable callback, Event.Queued.Cause cause) {
    Purpose purpose = callback.purpose();
    if (purpose.kind() == TaskKind.AWAIT
        && purpose.code() != null
        && cause == Event.Queued.Cause.PROMISE_ALREADY_SETTLED) {
      // Its function is about to leave the stack, and the two are one move.
      endSpin();
      resumption = fold == null ? callback.task() : null;
    } else if (shows(purpose) && admitsEffect()) {
      log.add(
          new Event.Queued(callback.task(), cause),
          purpose.origin(),
          stillRunning(),
          stackWithinBuiltIn());
    }
  }

  /** Makes a step, at the code that is running, of something done to a callback. */
  public void changed(Traceable callback, Function<Task, Event> event) {
    if (shows(callback.purpose()) && admitsEffect()) {
      log.add(event.apply(callback.task()), scene.position(), shown, stackWithinBuiltIn());
    }
  }

  /** A throw has left the running callback. That is never repetition to be passed over. */
  public void threw(String error, @Nullable Span site) {
    if (fold != null && !fold.isOfCallbacks()) {
      endFold();
    }
    record(new Event.Threw(error, false), site);
  }

  /** For a phase whose first callback says all there is to say about entering it. */
  public void phaseBegins() {
    phaseIsFresh = true;
  }

  public void phaseEntered(Supplier<Event> event) {
    phaseIsFresh = true;
    if (fold == null) {
      record(event.get(), null);
    }
  }

  /** A sleep for something that has rarely been waited for ends a fold. */
  public void aboutToSleep(Traceable awaited) {
    Purpose purpose = awaited.purpose();
    if (isFull() || !shows(purpose)) {
      return;
    }
    Repetition.Tally sleeps =
        repetition.tallyOf(Lane.IDLE_PREPARE, purpose.kind(), purpose.origin(), purpose.code());
    if (fold == null) {
      repetition.count(sleeps);
    } else if (repetition.judgeCallback(sleeps) == Verdict.NEWS) {
      endFold();
    }
  }

  public void printed(Output.Channel channel, String text) {
    repetition.printed();
    Lane lane = running == null ? scene.ownLane() : running.lane();
    IntFunction<Output> write =
        step -> new Output(channel, text, lane, isNumbered() ? lastNumber : 0, step);
    if (admitsEffect()) {
      log.addPrinted(write, scene.position(), shown, stackWithinBuiltIn());
    } else {
      log.outputs().add(write.apply(log.steps().size()));
    }
  }

  /** Adds the last step, with what the runtime says on its way out. */
  public void ended(Ending ending, String report) {
    endFold();
    logTheEnd();
    log.flush();
    if (!report.isEmpty()) {
      log.outputs()
          .add(new Output(Output.Channel.STDERR, report, scene.ownLane(), 0, log.steps().size()));
    }
    log.add(new Event.Ended(ending), ending.span(), shown, scene.stack(false));
  }
}
