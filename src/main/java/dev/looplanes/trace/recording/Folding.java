package dev.looplanes.trace.recording;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.recording.Repetition.Verdict;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides where folds begin and end, counts what is in them, and opens those that are wanted. */
final class Folding {
  /** From here on the rest of the run is one fold. */
  private static final int MAX_STEPS = 50_000;

  private static final int MOST_EFFECTS_OF_A_STATEMENT = 40;

  /** An opened part gets this many more steps to reach the end of its callback or statement. */
  private static final int STEPS_TO_FINISH = 100;

  /**
   * Repetition that is going on. It begins and ends as if nothing were ever opened.
   *
   * @param met the statements that have been judged, each of which is judged only once
   */
  private record Repeating(boolean ofCallbacks, Set<Span> met) {}

  /** What it needs to know of the running callback, and to do to it. */
  interface RunningCallback {
    @Nullable Traceable running();

    long runningId();

    /** Whether it is the runtime's, and has not called the program yet. */
    boolean isHidden();

    /** Absent until it has a step. */
    @Nullable Task shown();

    void showStart();

    /** A fold has run this callback, which is then the one before the next. */
    void hasRun(Task task);
  }

  private final StateSource scene;
  private final StepLog log;
  private final RunningCallback thread;
  private final boolean foldsEverything;
  private final Repetition repetition = new Repetition();

  private final Unfolder unfolder;

  private @Nullable Repeating repeating;

  /** What counts that repetition. Absent while it is opened. */
  private @Nullable Fold fold;

  private int epoch;

  private int effects;

  /** The statement that began last, until anything else happens. */
  private @Nullable Span idleStatement;

  /** The test of a loop with no body, while that is all that the fold holds. */
  private @Nullable Span spinning;

  Folding(StateSource scene, StepLog log, RunningCallback thread, boolean foldsEverything) {
    this.scene = scene;
    this.log = log;
    this.thread = thread;
    this.foldsEverything = foldsEverything;
    this.unfolder = new Unfolder(log.steps()::size);
  }

  Unfolder unfolder() {
    return unfolder;
  }

  /** Whether what happens now is counted, and gets no step. */
  boolean isCounting() {
    return fold != null;
  }

  boolean isSpinning() {
    return spinning != null;
  }

  int epoch() {
    return epoch;
  }

  void slept(long nanos) {
    if (fold != null) {
      fold.addSleep(nanos);
    }
  }

  void callbackBegins() {
    idleStatement = null;
  }

  void callbackIsShown() {
    effects = 0;
  }

  void printed() {
    repetition.printed();
  }

  void recursesDeeply(Span function) {
    if (repeating == null) {
      beginFold(false, function);
    }
  }

  void aboutToSleep(Purpose awaited) {
    if (isFull()) {
      return;
    }
    Repetition.Tally sleeps =
        repetition.tallyOf(Lane.IDLE_PREPARE, awaited.kind(), awaited.origin(), awaited.code());
    if (repeating == null) {
      repetition.count(sleeps);
    } else if (repetition.judgeCallback(sleeps) == Verdict.NEWS) {
      endFold();
    }
  }

  /** Whether the statement gets a step. If not, it has been counted. */
  boolean admitsStatement(Span span, LongSupplier visits) {
    if (repeating == null || !repeating.met.contains(span)) {
      judgeStatement(span);
    }
    if (repeating != null) {
      repeating.met.add(span);
      openOrFoldAt(new Unfolding.AtVisit(span, visits.getAsLong()), repeating.ofCallbacks);
    }
    if (fold != null) {
      fold.addStatement(span, visits);
      return false;
    }
    effects = 1;
    idleStatement = span;
    return true;
  }

  void judge(Traceable callback, @Nullable Span code, Supplier<Task> task, boolean mayEndFold) {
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
        requireNonNull(repeating).ofCallbacks && thread.shown() == null, position, unfolder.rest());
  }

  private void openAt(Unfolding.Start point) {
    log.flush();
    unfolder.reach(point);
  }

  private boolean isFull() {
    return foldsEverything || unfolder.usualSteps() >= MAX_STEPS;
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
        isFull() ? Verdict.REPEATED : repetition.judgeStatement(span, thread.runningId());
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
    if (fold == null || !fold.isOfCallbacks() || thread.running() == null || thread.isHidden()) {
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
    thread.showStart();
    if (loop != null) {
      log.add(loop, loop.statement(), thread.shown(), scene.stack(false));
    }
  }

  private void stopCounting() {
    fold = null;
    epoch++;
  }

  void endSpin() {
    if (spinning != null) {
      endFold();
    }
  }

  /** One of those never outlasts its callback. */
  void endFoldOfStatements() {
    if (repeating != null && !repeating.ofCallbacks) {
      endFold();
    } else if (fold != null && !fold.isOfCallbacks()) {
      closeFold();
      unfolder.linger();
    }
  }

  void endFold() {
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
      log.add(folded, folded.statement(), thread.shown(), scene.stack(false));
    } else {
      Task first = folded.cycle().get(0);
      thread.hasRun(first);
      log.add(folded, first.origin(), thread.shown(), Listing.empty());
    }
  }

  private @Nullable Span positionIn(Traceable callback) {
    Span position = scene.position();
    return position != null ? position : callback.purpose().origin();
  }

  /** The point names the effect, if a fold can be opened at it. */
  boolean admitsEffect(Unfolding.@Nullable Start point) {
    Traceable running = thread.running();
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
}
