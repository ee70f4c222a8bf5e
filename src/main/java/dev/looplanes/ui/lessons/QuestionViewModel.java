package dev.looplanes.ui.lessons;

import dev.looplanes.analysis.Moment;
import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Needs;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.RunSetup;
import dev.looplanes.ui.run.RunViewModel;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The open lesson's question, from one opening of the lesson to the next: whether it is still open,
 * and what an answer to it earns.
 */
public final class QuestionViewModel {
  private final Document document;
  private final RunViewModel run;
  private final CourseViewModel course;
  private final Notices notices;
  private final Words words;
  private final ObservableValue<@Nullable Lesson> lesson;
  private final BooleanProperty closed = new SimpleBooleanProperty();
  private final BooleanBinding open;
  private boolean hasSeenTheAnswer;

  public QuestionViewModel(
      Document document, RunViewModel run, CourseViewModel course, Notices notices, Words words) {
    this.document = document;
    this.run = run;
    this.course = course;
    this.notices = notices;
    this.words = words;
    lesson = document.draft().map(Draft::lesson);
    open =
        Bindings.createBooleanBinding(
            () -> !closed.get() && current().filter(QuestionViewModel::asksAboutItsRun).isPresent(),
            lesson,
            closed);
    document.onLoad(this::begin);
    run.cursor().subscribe((before, now) -> Optional.ofNullable(now).ifPresent(this::played));
  }

  /** While it is, nothing may show what the run has yet to do. A fix needs its run, so never is. */
  public ObservableValue<Boolean> isOpen() {
    return open;
  }

  /** Since the lesson was opened. */
  public boolean hasSeenTheAnswer() {
    return hasSeenTheAnswer;
  }

  /** Closes the question, because the learner has turned to something that shows the whole run. */
  public void reveal() {
    if (open.get()) {
      showAnswer();
    }
  }

  /** For the explanation, or the solution of a fix. */
  void read() {
    showAnswer();
    note(result -> result.read(today()));
  }

  /** After a hint no answer is a first try. */
  void help() {
    note(LessonResult::helped);
  }

  void toggleRead() {
    boolean isUnread = attainment() == Attainment.UNREAD;
    note(result -> isUnread ? result.read(today()) : result.unread());
  }

  Attainment attainment() {
    return current().map(course::attainmentOf).orElse(Attainment.UNREAD);
  }

  /**
   * Takes a wrong answer.
   *
   * @param counts false if it was given on another program than the lesson means
   */
  void missed(boolean counts) {
    note(result -> counts ? result.missed(today()) : result.helped());
  }

  /** Takes a right answer, and tells the learner what it has earned. */
  void answered(boolean counts) {
    boolean wasSolved = attainment().isSolved();
    boolean earns = counts && !hasSeenTheAnswer;
    if (earns) {
      note(result -> result.solved(today()));
    }
    if (!wasSolved && current().filter(CourseViewModel::keepsResultOf).isPresent()) {
      notices.tell(
          words.get(
              earns
                  ? attainment() == Attainment.FIRST_TRY ? "question.firstTry" : "question.solved"
                  : counts ? "question.seen" : "question.changed"));
    }
    read();
  }

  /** Whether the program and its settings are the ones that the lesson opens with. */
  boolean isAsWritten() {
    Draft draft = document.draft().getValue();
    return current()
        .filter(
            asked ->
                asked.isItsProgram(draft.text())
                    && draft.others().isEmpty()
                    && runsWith(asked.needs()))
        .isPresent();
  }

  boolean runsWith(Needs needs) {
    return document.draft().getValue().setup().equals(RunSetup.of(needs))
        && run.signals().get().equals(needs.signals())
        && run.traffic().get().equals(needs.traffic())
        && run.clickProperty().get().equals(needs.click());
  }

  ObservableValue<@Nullable Lesson> lesson() {
    return lesson;
  }

  Optional<Lesson> current() {
    return Optional.ofNullable(lesson.getValue());
  }

  Exercise exercise() {
    return current().map(Lesson::exercise).orElseGet(Exercise.Unmarked::new);
  }

  private static boolean asksAboutItsRun(Lesson lesson) {
    return lesson.exercise() instanceof Exercise.Unmarked
        ? !lesson.question().isEmpty()
        : !(lesson.exercise() instanceof Exercise.Fixing);
  }

  private void begin() {
    String text = document.textProperty().get();
    // A draft can bring back the change that was made before the window closed.
    hasSeenTheAnswer =
        current()
            .filter(
                asked ->
                    asked.changesTheProgram() && text.equals(asked.experiment().program().text()))
            .isPresent();
    closed.set(hasSeenTheAnswer);
  }

  private void played(Moment now) {
    Trace trace = now.trace();
    if (!open.get()
        || now.index() == 0
        || !trace.source().text().equals(document.textProperty().get())
        || trace.ending().filter(ending -> !(ending instanceof Ending.InvalidSyntax)).isEmpty()) {
      return;
    }
    if (now.step().event() instanceof Event.Ended) {
      reveal();
    } else if (!hasSeenTheAnswer
        && exercise() instanceof Exercise.Ordering
        && now.state().outputs() == trace.outputs().size()) {
      // The console holds the whole answer a few steps before the end.
      hasSeenTheAnswer = true;
      help();
    }
  }

  private void showAnswer() {
    hasSeenTheAnswer = true;
    help();
    closed.set(true);
  }

  private void note(UnaryOperator<LessonResult> change) {
    current().ifPresent(asked -> course.note(asked, change));
  }

  private static LocalDate today() {
    return LocalDate.now(ZoneId.systemDefault());
  }
}
