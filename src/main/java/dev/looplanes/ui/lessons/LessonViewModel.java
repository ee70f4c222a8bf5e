package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Experiment;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.compare.CompareViewModel;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.files.RunSetup;
import java.util.Optional;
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
  private final CourseViewModel course;
  private final CompareViewModel compare;
  private final ObservableValue<@Nullable Lesson> lesson;
  private final ObjectBinding<@Nullable Place> place;
  private final BooleanBinding done;
  private final BooleanBinding tried;
  private final ReadOnlyObjectWrapper<Page> page = new ReadOnlyObjectWrapper<>(Page.QUESTION);
  private final BooleanProperty folded = new SimpleBooleanProperty();

  public LessonViewModel(
      Document document, FilesViewModel files, CourseViewModel course, CompareViewModel compare) {
    this.document = document;
    this.files = files;
    this.course = course;
    this.compare = compare;
    lesson = document.draft().map(Draft::lesson);
    place =
        Bindings.createObjectBinding(
            () -> current().flatMap(course::placeOf).orElse(null), lesson, course.own());
    done =
        Bindings.createBooleanBinding(
            () -> current().filter(course::isDone).isPresent(), lesson, course.bookmarks());
    tried =
        Bindings.createBooleanBinding(
            () -> current().filter(this::isChanged).isPresent(), document.draft());
    document.onLoad(() -> page.set(Page.QUESTION));
  }

  /** Ticks the open lesson, if there is one. */
  public void markDone() {
    current().ifPresent(open -> course.setDone(open, true));
  }

  /** Whether the open lesson's point is on the timeline to scale. */
  public boolean opensToScale() {
    return current().filter(Lesson::opensToScale).isPresent();
  }

  /** Whether the learner is being asked a question that the output would answer. */
  public boolean isAsking() {
    return page.get() == Page.QUESTION && has(Page.QUESTION);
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

  ObservableValue<Boolean> done() {
    return done;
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

  /** Reading the explanation ticks the lesson. */
  public void show(Page wanted) {
    if (wanted == Page.QUESTION || has(wanted)) {
      folded.set(false);
      page.set(wanted);
      if (wanted == Page.EXPLANATION) {
        markDone();
      }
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

  void toggleDone() {
    current().ifPresent(open -> course.setDone(open, !done.get()));
  }

  public boolean hasNext() {
    return Optional.ofNullable(place.get()).map(Place::next).isPresent();
  }

  /** Asks first if that would lose the user's text. */
  public void open(Lesson chosen) {
    files.open(chosen);
  }

  public void previous() {
    Optional.ofNullable(place.get()).map(Place::previous).ifPresent(this::open);
  }

  public void next() {
    Optional.ofNullable(place.get()).map(Place::next).ifPresent(this::open);
  }

  private Optional<Lesson> current() {
    return Optional.ofNullable(lesson.getValue());
  }

  private boolean isShowing(Page wanted) {
    return page.get() == wanted && !folded.get();
  }

  private boolean isChanged(Lesson open) {
    Experiment experiment = open.experiment();
    Draft draft = document.draft().getValue();
    return open.hasChange()
        && (!open.changesTheProgram() || draft.text().equals(experiment.program().text()))
        && (open.needs().equals(experiment.needs())
            || draft.setup().equals(RunSetup.of(experiment.needs())));
  }

  private void toggleChange(Lesson open) {
    boolean undoing = tried.get();
    if (open.changesTheProgram()
        && !open.offers(document.textProperty().get())
        && !files.mayDiscard()) {
      return;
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
