package dev.looplanes.ui.practice;

import dev.looplanes.analysis.Moment;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.practice.Dealer;
import dev.looplanes.practice.Puzzle;
import dev.looplanes.practice.Wish;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.lessons.CourseViewModel;
import dev.looplanes.ui.lessons.ResultRow;
import dev.looplanes.ui.predict.MarkedGuess;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Deals puzzles as lessons, and keeps what the first answer to each shows. */
public final class PracticeViewModel implements AutoCloseable {
  private final Document document;
  private final FilesViewModel files;
  private final PracticeStore store;
  private final Dealer dealer;
  private final BackgroundJob dealing;
  private final InstantSource clock;
  private final Words words;
  private final ObjectProperty<@Nullable Sitting> sitting = new SimpleObjectProperty<>();
  private final List<Runnable> endListeners = new ArrayList<>();
  private @Nullable Puzzle puzzle;
  private @Nullable Lesson opened;
  private Instant lookedAt;

  /** The clock also seeds the puzzles. */
  public PracticeViewModel(
      Document document,
      FilesViewModel files,
      Simulator simulator,
      Path stateFolder,
      InstantSource clock,
      Executor uiThread,
      Notices notices,
      Words words) {
    this.document = document;
    this.files = files;
    this.clock = clock;
    this.words = words;
    lookedAt = clock.instant();
    store = new PracticeStore(stateFolder, uiThread, notices, words);
    dealer = new Dealer(simulator, clock.millis());
    dealing = new BackgroundJob("dealing", uiThread);
    document.onLoad(this::leaveUnlessAPuzzle);
  }

  /** Absent unless a puzzle is open. */
  ObservableValue<@Nullable Sitting> sitting() {
    return sitting;
  }

  ObservableValue<PracticeRecord> kept() {
    return store.kept();
  }

  public boolean isUnderWay() {
    return sitting.get() != null;
  }

  /** Runs when the learner finishes, or a round has had its last puzzle. */
  void onEnd(Runnable listener) {
    endListeners.add(listener);
  }

  public void start(boolean isTimed) {
    deal(Sitting.begin(isTimed));
  }

  /** A puzzle that is passed over counts as not right, and says nothing about any rule. */
  public void next() {
    lookAtTheClock();
    Sitting now = sitting.get();
    if (now != null && now.isAtItsLast()) {
      finish();
    } else if (now != null) {
      deal(now.next());
    }
  }

  /** A round that is left early is not recorded. */
  void finish() {
    dealing.cancel();
    endTheSitting();
    endListeners.forEach(Runnable::run);
  }

  void startOver() {
    store.change(kept -> PracticeRecord.NONE);
  }

  /** The view calls this every second. The clock stands still while an answer is being read. */
  void lookAtTheClock() {
    Instant time = clock.instant();
    Sitting now = sitting.get();
    Duration passed = time.isAfter(lookedAt) ? Duration.between(lookedAt, time) : Duration.ZERO;
    lookedAt = time;
    if (now != null && now.isTimed() && now.status() == Sitting.Status.OPEN) {
      sitting.set(now.after(passed));
      if (now.after(passed).left().isZero()) {
        finish();
      }
    }
  }

  /** Only the first answer to the puzzle as it was dealt counts. */
  public void checked(MarkedGuess guess) {
    Puzzle asked = puzzle;
    if (asked != null
        && guess.program().text().equals(asked.program())
        && conclude(guess.isRight() ? Sitting.Status.RIGHT : Sitting.Status.WRONG)) {
      store.change(kept -> kept.with(kept.mastery().after(asked, guess.cards())));
    }
  }

  /** For a learner who has turned to the answer. */
  public void answerSeen() {
    conclude(Sitting.Status.SEEN);
  }

  /** For a learner who plays the run. */
  public void played(Moment now) {
    if (now.state().outputs() > 0
        && puzzle != null
        && now.trace().source().text().equals(puzzle.program())) {
      answerSeen();
    }
  }

  private boolean conclude(Sitting.Status outcome) {
    lookAtTheClock();
    Sitting now = sitting.get();
    boolean isOpen = now != null && now.status() == Sitting.Status.OPEN;
    if (now != null && isOpen) {
      sitting.set(now.ending(outcome));
    }
    return isOpen;
  }

  private void deal(Sitting next) {
    Wish wish = store.kept().getValue().mastery().wish();
    dealing.compute(
        () -> dealer.deal(wish),
        dealt -> {
          Lesson before = opened;
          Lesson lesson = dealt.asLesson(next.number());
          opened = lesson;
          files.open(lesson);
          if (lesson.equals(document.draft().getValue().lesson())) {
            puzzle = dealt;
            lookedAt = clock.instant();
            sitting.set(next);
          } else {
            // The learner chose to keep unsaved work.
            opened = before;
          }
        });
  }

  private void leaveUnlessAPuzzle() {
    if (opened == null || !opened.equals(document.draft().getValue().lesson())) {
      dealing.cancel();
      endTheSitting();
      if (showsAnUntouchedPuzzle()) {
        store.afterwards(this::resume);
      }
    }
  }

  /** The draft has brought back the last puzzle, which the learner has seen. */
  private void resume() {
    if (!isUnderWay() && showsAnUntouchedPuzzle()) {
      start(false);
    }
  }

  private boolean showsAnUntouchedPuzzle() {
    Draft draft = document.draft().getValue();
    Lesson open = draft.lesson();
    return open != null && open.id().startsWith(CourseViewModel.PRACTICE) && !draft.unsaved();
  }

  private void endTheSitting() {
    Sitting now = sitting.get();
    puzzle = null;
    sitting.set(null);
    if (now != null && now.isAtItsLast()) {
      RoundResult result =
          new RoundResult(
              now.right(),
              Duration.ofSeconds(now.spent().toSeconds()),
              LocalDate.ofInstant(clock.instant(), ZoneId.systemDefault()));
      store.change(kept -> kept.plus(result));
    }
  }

  /** For the exported results. */
  public List<ResultRow> rows() {
    return new PracticeWords(words).rowsOf(store.kept().getValue());
  }

  @Override
  public void close() {
    dealing.close();
    endTheSitting();
    store.close();
  }
}
