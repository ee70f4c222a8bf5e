package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.compare.CompareViewModel;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.files.RunSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The lesson that is open, and how far the learner has gone in it. */
public final class LessonViewModel {
  /** The card shows one at a time. */
  public enum Page {
    QUESTION,
    EXPLANATION,
    EXPERIMENT
  }

  private final Document document;
  private final FilesViewModel files;
  private final CompareViewModel compare;
  private final QuestionViewModel question;
  private final ObservableValue<@Nullable Lesson> lesson;
  private final ObjectBinding<@Nullable Place> place;
  private final ObjectBinding<Attainment> attainment;
  private final BooleanBinding tried;
  private final ReadOnlyObjectWrapper<Page> page = new ReadOnlyObjectWrapper<>(Page.QUESTION);
  private final List<Consumer<Page>> turnListeners = new ArrayList<>();
  private Runnable noneIsNext = () -> {};
  private final BooleanProperty folded = new SimpleBooleanProperty();

  public LessonViewModel(
      Document document,
      FilesViewModel files,
      CourseViewModel course,
      CompareViewModel compare,
      QuestionViewModel question) {
    this.question = question;
    this.document = document;
    this.files = files;
    this.compare = compare;
    lesson = question.lesson();
    place =
        Bindings.createObjectBinding(
            () -> current().flatMap(course::placeOf).orElse(null), lesson, course.own());
    attainment = Bindings.createObjectBinding(question::attainment, lesson, course.bookmarks());
    tried =
        Bindings.createBooleanBinding(
            () -> document.draft().getValue().isTried(), document.draft());
    document.onLoad(() -> page.set(Page.QUESTION));
  }

  /** Whether the open lesson's point is on the timeline to scale. */
  public boolean opensToScale() {
    return current().filter(Lesson::opensToScale).isPresent();
  }

  /** See {@link QuestionViewModel#isOpen}. */
  public ObservableValue<Boolean> isAsking() {
    return question.isOpen();
  }

  /** Runs whenever the card is turned to a page, even the one that it shows. */
  void onTurn(Consumer<Page> listener) {
    turnListeners.add(listener);
  }

  /** Whether its change is the solution of a task. */
  boolean isAFix() {
    return question.exercise() instanceof Exercise.Fixing;
  }

  public BooleanProperty foldedProperty() {
    return folded;
  }

  ObservableValue<@Nullable Lesson> lesson() {
    return lesson;
  }

  /** Absent for a lesson that is in no course. */
  ObservableValue<@Nullable Place> place() {
    return place;
  }

  ObservableValue<Attainment> attainment() {
    return attainment;
  }

  /** Whether the experiment has been made, by its button or by hand. */
  ObservableValue<Boolean> tried() {
    return tried;
  }

  /** Whether there is a run from before the change to compare with. */
  ObservableValue<Boolean> pinned() {
    return compare.isPinned();
  }

  void showBeforeAndAfter() {
    compare.showBeforeAndAfter();
  }

  public ReadOnlyObjectProperty<Page> page() {
    return page.getReadOnlyProperty();
  }

  public boolean has(Page wanted) {
    return current()
        .filter(
            open ->
                switch (wanted) {
                  case QUESTION -> !open.question().isEmpty();
                  case EXPLANATION -> !open.explanation().isEmpty();
                  case EXPERIMENT -> !open.experiment().words().isEmpty() || open.hasChange();
                })
        .isPresent();
  }

  /** The explanation gives the answer away. So does the experiment, unless it is a hint. */
  public void show(Page wanted) {
    if (wanted == Page.QUESTION || has(wanted)) {
      folded.set(false);
      page.set(wanted);
      if (wanted == Page.EXPLANATION) {
        question.read();
      } else if (wanted == Page.EXPERIMENT && isAFix()) {
        question.help();
      } else if (wanted == Page.EXPERIMENT) {
        question.reveal();
      }
      turnListeners.forEach(listener -> listener.accept(wanted));
    }
  }

  void toggleExplanation() {
    show(isShowing(Page.EXPLANATION) ? Page.QUESTION : Page.EXPLANATION);
  }

  /** Shows the experiment; after that, makes it and takes it back by turns. */
  public void experiment() {
    if (isShowing(Page.EXPERIMENT)) {
      current().filter(Lesson::hasChange).ifPresent(this::toggleChange);
    } else {
      show(Page.EXPERIMENT);
    }
  }

  void toggleRead() {
    question.toggleRead();
  }

  public boolean hasNext() {
    return Optional.ofNullable(place.get()).map(Place::next).isPresent();
  }

  public boolean isOpen(Lesson other) {
    return current().filter(open -> open.id().equals(other.id())).isPresent();
  }

  /** Asks first if that would lose the user's text. */
  public void open(Lesson chosen) {
    files.open(chosen);
  }

  public void previous() {
    Optional.ofNullable(place.get()).map(Place::previous).ifPresent(this::open);
  }

  public void next() {
    Optional.ofNullable(place.get()).map(Place::next).ifPresentOrElse(this::open, noneIsNext);
  }

  /** What to do in its place, for a lesson that is the last or in no course. */
  public void whenNoneIsNext(Runnable action) {
    noneIsNext = action;
  }

  private Optional<Lesson> current() {
    return Optional.ofNullable(lesson.getValue());
  }

  private boolean isShowing(Page wanted) {
    return page.get() == wanted && !folded.get();
  }

  private void toggleChange(Lesson open) {
    boolean undoing = tried.get();
    if (open.changesTheProgram()
        && !open.offers(document.textProperty().get())
        && !files.mayDiscard()) {
      return;
    }
    if (!undoing && isAFix()) {
      question.read();
    }
    if (undoing) {
      compare.unpin();
    } else {
      compare.pinQuietly();
    }
    if (open.changesTheProgram()) {
      document.textProperty().set((undoing ? open.program() : open.experiment().program()).text());
    }
    document.set(RunSetup.of(undoing ? open.needs() : open.experiment().needs()));
  }
}
