package dev.looplanes.trace.recording;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Event.Started.Reason;
import dev.looplanes.trace.Journal;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.OpenedFold;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.Unfolding;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the loop and the interpreter report into steps, leaving what repeats to {@link
 * Folding}.
 */
public final class Recorder {
  /** How much of a run gets steps. */
  public enum Detail {
    /** For a thread whose trace nobody sees. */
    NOTHING,
    PROGRAM,
    WITH_INTERNALS
  }

  private final StateSource scene;
  private final Detail detail;
  private final StepLog log;
  private final SideFacts sideFacts;
  private final CallbackLog callbacks;
  private final PromiseLog promises;
  private final Folding folding;

  private @Nullable CallbackListener listener;

  private @Nullable Checkpoint checkpoint;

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

  private boolean phaseIsFresh;
  private @Nullable Purpose lastStarted;
  private long lastNumber;
  private long startedAt;

  public Recorder(StateSource scene, Detail detail) {
    this.scene = scene;
    this.detail = detail;
    this.promises = new PromiseLog(this::stamp, this::isFolding, detail != Detail.NOTHING);
    this.log = new StepLog(scene, promises::stepComes);
    this.callbacks = new CallbackLog(scene, log::serial, detail != Detail.NOTHING);
    this.sideFacts = new SideFacts(detail != Detail.NOTHING, log.steps()::size);
    this.folding = new Folding(scene, log, new Running(), detail == Detail.NOTHING);
  }

  private final class Running implements Folding.RunningCallback {
    @Override
    public @Nullable Traceable running() {
      return running;
    }

    @Override
    public long runningId() {
      return Recorder.this.runningId();
    }

    @Override
    public boolean isHidden() {
      return hidden;
    }

    @Override
    public @Nullable Task shown() {
      return shown;
    }

    @Override
    public void showStart() {
      Recorder.this.showStart(scene.stack(false));
    }

    @Override
    public void hasRun(Task task) {
      previous = task;
    }
  }

  private boolean isFolding() {
    return folding.isCounting();
  }

  /** Comes before the run. */
  public void open(List<Unfolding> unfoldings) {
    unfoldings.forEach(folding.unfolder()::want);
  }

  /** Comes before the run. */
  public void stopAt(Checkpoint wanted) {
    checkpoint = wanted;
    log.stopAt(wanted);
  }

  public List<OpenedFold> openedFolds() {
    return folding.unfolder().opened();
  }

  public void setListener(CallbackListener listener) {
    this.listener = listener;
  }

  public SideFacts sideFacts() {
    return sideFacts;
  }

  public PromiseLog promises() {
    return promises;
  }

  public Journal journal() {
    return new Journal(
        callbacks.runs(),
        callbacks.position(),
        promises.facts(),
        sideFacts.incidents().all(),
        sideFacts.exchanges());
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
    folding.slept(nanos);
  }

  /** Changes whenever statements that were of no interest may be again. */
  public int epoch() {
    return folding.epoch();
  }

  /** Whether anything but statements, output and the start of a callback needs reporting. */
  public boolean isAttentive() {
    return !isFolding() || hidden || folding.isSpinning();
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
      folding.judge(callback, purpose.code(), callback::task, shows(purpose));
    }
  }

  public void started(Traceable callback) {
    long now = scene.now();
    if (running != null) {
      logTheEnd(now);
    }
    running = callback;
    folding.callbackBegins();
    lastStarted = callback.purpose();
    startedAt = now;
    hidden = !shows(callback.purpose());
    callbacks.started(callback, startedAt);
    if (listener != null) {
      listener.started(callback, startedAt);
    }
    revealedBy = null;
    lastNumber += isNumbered() ? 1 : 0;
    if (!hidden && !isFolding()) {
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
    folding.callbackIsShown();
    callbacks.shown(requireNonNull(running), task, startedAt);
    log.add(
        new Event.Started(
            task, isNumbered() ? lastNumber : 0, reasonFor(task), previous, startedAt),
        task.code() == null
                || task.kind().isEntry()
                || task.kind() == TaskKind.IMPORTED_BODY
                || task.kind() == TaskKind.AWAIT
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
      Event.Called.Caller caller,
      boolean isResumed) {
    if (hidden && running != null) {
      revealedBy = new Revealed(asCallback, frame.span());
      folding.judge(running, frame.span(), this::runningTask, true);
      callbacks.revealed(this::runningTask);
      hidden = false;
      startedAt = scene.now();
      lastNumber += isNumbered() ? 1 : 0;
      if (!isFolding()) {
        showStart(scene.stack(false));
      }
    } else if (!(call == null && firstFrameIsShown)) {
      record(new Event.Called(frame, caller), call == null ? frame.span() : call);
    }
    firstFrameIsShown = false;
    if (checkpoint != null) {
      checkpoint.functionEntered(isResumed);
    }
  }

  /** The function that has just been called is on the stack many times over. */
  public void recursesDeeply(Span function) {
    folding.recursesDeeply(function);
  }

  /** Ends the running callback, with a step of its own unless it threw. */
  public void finished(boolean returned, long at) {
    folding.endFoldOfStatements();
    logTheEnd(at);
    Task task = shown;
    running = null;
    shown = null;
    hidden = false;
    if (task != null && returned && task.kind() != TaskKind.IO_TRIP) {
      log.add(new Event.Finished(task, null), null, null, Listing.empty());
    }
  }

  private void logTheEnd(long at) {
    if (listener != null) {
      listener.ended(at);
    }
    if (callbacks.isKeeping()) {
      callbacks.ended(isNumbered() ? lastNumber : 0, hidden);
    }
  }

  /**
   * Gives the next visit that has to be reported in this epoch: {@link Long#MAX_VALUE} for none.
   */
  public long statement(Span span, boolean isDebugger, LongSupplier visits, Supplier<String> gist) {
    if (checkpoint != null) {
      checkpoint.statementBegins();
    }
    if (!folding.admitsStatement(span, visits)) {
      return folding.unfolder().wantedAfter(span, visits.getAsLong());
    }
    Event began = new Event.StatementBegan(gist.get());
    if (isDebugger) {
      log.addAlone(began, span, stillRunning(), scene.stack(false));
    } else {
      log.add(began, span, stillRunning(), scene.stack(false));
    }
    return visits.getAsLong() + 1;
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
    return folding.admitsEffect(null);
  }

  public void queued(Traceable callback, Event.Queued.Cause cause) {
    Purpose purpose = callback.purpose();
    if (purpose.kind() == TaskKind.AWAIT
        && purpose.code() != null
        && cause == Event.Queued.Cause.PROMISE_ALREADY_SETTLED) {
      // Its function is about to leave the stack, and the two are one move.
      folding.endSpin();
      resumption = !isFolding() ? callback.task() : null;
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
    folding.endFoldOfStatements();
    record(new Event.Threw(error, false), site);
  }

  /** For a phase whose first callback says all there is to say about entering it. */
  public void phaseBegins() {
    phaseIsFresh = true;
  }

  public void phaseEntered(Supplier<Event> event) {
    phaseIsFresh = true;
    if (!isFolding()) {
      record(event.get(), null);
    }
  }

  /** A sleep for something that has rarely been waited for ends a fold. */
  public void aboutToSleep(Traceable awaited) {
    if (shows(awaited.purpose())) {
      folding.aboutToSleep(awaited.purpose());
    }
  }

  public void printed(Output.Channel channel, String text) {
    folding.printed();
    Lane lane = running == null ? scene.ownLane() : running.lane();
    IntFunction<Output> write =
        step ->
            new Output(
                channel, text, lane, isNumbered() ? lastNumber : 0, runningId(), scene.now(), step);
    if (folding.admitsEffect(new Unfolding.AtOutput(log.outputs().size()))) {
      log.addPrinted(write, scene.position(), shown, stackWithinBuiltIn());
    } else {
      log.outputs().add(write.apply(log.steps().size()));
    }
  }

  /** Adds the last step, with what the runtime says on its way out. */
  public void ended(Ending ending, String report) {
    folding.endFold();
    logTheEnd(scene.now());
    log.flush();
    if (!report.isEmpty()) {
      log.outputs()
          .add(
              new Output(
                  Output.Channel.STDERR,
                  report,
                  scene.ownLane(),
                  0,
                  Task.NOBODY,
                  scene.now(),
                  log.steps().size()));
    }
    log.add(new Event.Ended(ending), ending.span(), shown, scene.stack(false));
  }
}
