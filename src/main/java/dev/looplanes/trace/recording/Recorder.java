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
import dev.looplanes.trace.recording.Repetition.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

  /** An opened part gets this many more steps to reach the end of its callback or statement. */
  private static final int STEPS_TO_FINISH = 100;

  /**
   * Repetition that is going on. It begins and ends as if nothing were ever opened.
   *
   * @param met the statements that have been judged, each of which is judged only once
   */
  private record Repeating(boolean ofCallbacks, Set<Span> met) {}

  private final StateSource scene;
  private final Detail detail;
  private final StepLog log;
  private final SideFacts sideFacts;
  private final CallbackLog callbacks;
  private final PromiseLog promises;

  private final Repetition repetition = new Repetition();

  private final Unfolder unfolder;
  private @Nullable Repeating repeating;

  /** What counts that repetition. Absent while it is opened. */
  private @Nullable CallbackListener listener;

  private @Nullable Fold fold;

  private @Nullable Checkpoint checkpoint;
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
    this.unfolder = new Unfolder(log.steps()::size);
  }

  /** Comes before the run. */
  public void open(List<Unfolding> unfoldings) {
    unfoldings.forEach(unfolder::want);
  }

  /** Comes before the run. */
  public void stopAt(Checkpoint wanted) {
    checkpoint = wanted;
    log.stopAt(wanted);
  }

  public List<OpenedFold> openedFolds() {
    return unfolder.opened();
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
    } else if (verdict == Verdict.REPEATED && repeating == null) {
      beginFold(true, null);
    }
    if (repeating != null) {
      Unfolding.Start here = new Unfolding.AtCallback(callback.id());
      if (unfolder.wants(here)) {
        closeFold();
        openAt(here);
      } else if (fold == null && unfolder.isOverBy(0)) {
        countFromHere(true, null, new Unfolding(here));
      }
    }
    if (fold != null) {
      fold.addCallback(tally, task);
    }
  }

  private void beginFold(boolean ofCallbacks, @Nullable Span position) {
    log.flush();
    repeating = new Repeating(ofCallbacks, new HashSet<>());
    Unfolding.Start start = unfolder.foldBegins();
    if (unfolder.wants(start)) {
      openAt(start);
    } else {
      countFromHere(ofCallbacks, position, new Unfolding(start));
    }
  }

  private void countFromHere(boolean ofCallbacks, @Nullable Span position, Unfolding opening) {
    log.flush();
    fold = new Fold(ofCallbacks, scene.now(), log.outputs().size(), position, opening);
  }

  /** An opened part has had its steps, in the middle of a callback. */
  private void countTheRest(@Nullable Span position) {
    log.flush();
    countFromHere(
        requireNonNull(repeating).ofCallbacks && shown == null, position, unfolder.rest());
  }

  private void openAt(Unfolding.Start point) {
    log.flush();
    unfolder.reach(point);
  }

  private boolean isFull() {
    return detail == Detail.NOTHING || unfolder.usualSteps() >= MAX_STEPS;
  }

  public void started(Traceable callback) {
    long now = scene.now();
    if (running != null) {
      logTheEnd(now);
    }
    running = callback;
    idleStatement = null;
    lastStarted = callback.purpose();
    startedAt = now;
    hidden = !shows(callback.purpose());
    callbacks.started(callback, startedAt);
    if (listener != null) {
      listener.started(callback, startedAt);
    }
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
    if (checkpoint != null) {
      checkpoint.functionEntered(isResumed);
    }
  }

  /** The function that has just been called is on the stack many times over. */
  public void recursesDeeply(Span function) {
    if (repeating == null) {
      beginFold(false, function);
    }
  }

  /** Ends the running callback, with a step of its own unless it threw. */
  public void finished(boolean returned, long at) {
    endFoldOfStatements();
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
    if (repeating == null || !repeating.met.contains(span)) {
      judgeStatement(span);
    }
    if (repeating != null) {
      repeating.met.add(span);
      openOrFoldAt(new Unfolding.AtVisit(span, visits.getAsLong()), repeating.ofCallbacks);
    }
    if (fold != null) {
      fold.addStatement(span, visits);
      return unfolder.wantedAfter(span, visits.getAsLong());
    }
    effects = 1;
    idleStatement = span;
    Event began = new Event.StatementBegan(gist.get());
    if (isDebugger) {
      log.addAlone(began, span, stillRunning(), scene.stack(false));
    } else {
      log.add(began, span, stillRunning(), scene.stack(false));
    }
    return visits.getAsLong() + 1;
  }

  private void judgeStatement(Span span) {
    if (repeating != null && repeating.ofCallbacks) {
      if (repetition.hasSeen(span) || isFull()) {
        return;
      }
      closeFoldWithinCallback();
      endFold();
    }
    endSpin();
    Verdict verdict =
        isFull()
            ? Verdict.REPEATED
            : repetition.judgeStatement(span, running == null ? 0 : running.id());
    if (verdict != Verdict.REPEATED && repeating == null && span.equals(idleStatement)) {
      // A statement that follows itself with nothing in between would give the same step again.
      beginFold(false, span);
      spinning = span;
    } else if (verdict == Verdict.NEWS) {
      endFold();
    } else if (verdict == Verdict.REPEATED && repeating == null) {
      beginFold(false, span);
    }
  }

  private void openOrFoldAt(Unfolding.AtVisit here, boolean amongCallbacks) {
    if (unfolder.wants(here)) {
      if (fold != null) {
        fold.dropLastVisit(here.statement());
      }
      openWithinCallback(here);
    } else if (fold == null && unfolder.isOverBy(amongCallbacks ? STEPS_TO_FINISH : 0)) {
      countTheRest(here.statement());
    }
  }

  private void openWithinCallback(Unfolding.Start here) {
    closeFoldWithinCallback();
    openAt(here);
  }

  /** Closes the fold. A callback that began within it gets the step that starts it. */
  private void closeFoldWithinCallback() {
    if (fold == null || !fold.isOfCallbacks() || running == null || hidden) {
      closeFold();
      return;
    }
    fold.dropLastCallback();
    Event.Folded loop = fold.closeWithinCallback(scene.now(), log.outputs().size()).orElse(null);
    if (loop == null) {
      closeFold();
    } else {
      stopCounting();
    }
    showStart(scene.stack(false));
    if (loop != null) {
      log.add(loop, loop.statement(), shown, scene.stack(false));
    }
  }

  private void stopCounting() {
    fold = null;
    epoch++;
  }

  private void endSpin() {
    if (spinning != null) {
      endFold();
    }
  }

  /** One of those never outlasts its callback. */
  private void endFoldOfStatements() {
    if (repeating != null && !repeating.ofCallbacks) {
      endFold();
    } else if (fold != null && !fold.isOfCallbacks()) {
      closeFold();
      unfolder.linger();
    }
  }

  private void endFold() {
    if (repeating != null) {
      closeFold();
      unfolder.foldEnds();
      repeating = null;
      spinning = null;
      idleStatement = null;
      effects = 0;
    }
  }

  /** Gives what has been counted its step. */
  private void closeFold() {
    Fold ended = fold;
    if (ended == null) {
      return;
    }
    stopCounting();
    Event.Folded folded = ended.close(scene.now(), log.outputs().size()).orElse(null);
    if (folded == null) {
      log.passOver(ended.statements());
    } else if (spinning != null) {
      log.addSpin(folded);
    } else if (folded.cycle().isEmpty()) {
      log.add(folded, folded.statement(), shown, scene.stack(false));
    } else {
      previous = folded.cycle().get(0);
      log.add(folded, previous.origin(), shown, Listing.empty());
    }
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

  private @Nullable Span positionIn(Traceable callback) {
    Span position = scene.position();
    return position != null ? position : callback.purpose().origin();
  }

  private boolean admitsEffect() {
    return admitsEffect(null);
  }

  /** The point names the effect, if a fold can be opened at it. */
  private boolean admitsEffect(Unfolding.@Nullable Start point) {
    endSpin();
    idleStatement = null;
    if (repeating == null && running != null && ++effects > MOST_EFFECTS_OF_A_STATEMENT) {
      beginFold(false, positionIn(running));
    } else if (repeating != null
        && fold == null
        && running != null
        && unfolder.isOverBy(STEPS_TO_FINISH)) {
      countTheRest(positionIn(running));
    }
    if (repeating != null && point != null && unfolder.wants(point)) {
      openWithinCallback(point);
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
    endFoldOfStatements();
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
    if (repeating == null) {
      repetition.count(sleeps);
    } else if (repetition.judgeCallback(sleeps) == Verdict.NEWS) {
      endFold();
    }
  }

  public void printed(Output.Channel channel, String text) {
    repetition.printed();
    Lane lane = running == null ? scene.ownLane() : running.lane();
    IntFunction<Output> write =
        step ->
            new Output(
                channel, text, lane, isNumbered() ? lastNumber : 0, runningId(), scene.now(), step);
    if (admitsEffect(new Unfolding.AtOutput(log.outputs().size()))) {
      log.addPrinted(write, scene.position(), shown, stackWithinBuiltIn());
    } else {
      log.outputs().add(write.apply(log.steps().size()));
    }
  }

  /** Adds the last step, with what the runtime says on its way out. */
  public void ended(Ending ending, String report) {
    endFold();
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
