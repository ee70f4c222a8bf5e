package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.predict.MarkedGuess;
import dev.looplanes.ui.predict.PredictViewModel;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Offers the way to answer that the open lesson has, and marks a choice or an order. */
public final class AnswerViewModel {
  /** What the learner is given to answer with. */
  public enum Form {
    NONE,
    CARDS,
    CHOICES,
    GOALS
  }

  private final QuestionViewModel question;
  private final LessonViewModel lesson;
  private final PredictViewModel predict;
  private final PlaybackViewModel playback;
  private final BooleanProperty offered = new SimpleBooleanProperty();
  private final ObjectBinding<Form> form;

  /** The indices of the choices that were picked, the latest last. */
  private final ObjectProperty<List<Integer>> picked = new SimpleObjectProperty<>(List.of());

  public AnswerViewModel(
      Document document,
      QuestionViewModel question,
      LessonViewModel lesson,
      PredictViewModel predict,
      PlaybackViewModel playback) {
    this.question = question;
    this.lesson = lesson;
    this.predict = predict;
    this.playback = playback;
    form =
        Bindings.createObjectBinding(
            this::findForm,
            question.lesson(),
            offered,
            predict.isDealtInALesson(),
            lesson.foldedProperty());
    question.lesson().subscribe((before, now) -> begin());
    document.onLoad(this::begin);
    lesson.onTurn(this::turned);
    predict.onChecked(this::checked);
  }

  public ObservableValue<Form> form() {
    return form;
  }

  private Form findForm() {
    Exercise exercise = question.exercise();
    if (exercise instanceof Exercise.Fixing) {
      return lesson.foldedProperty().get() ? Form.NONE : Form.GOALS;
    }
    if (!offered.get() || lesson.foldedProperty().get()) {
      return Form.NONE;
    }
    return exercise instanceof Exercise.Choosing
        ? Form.CHOICES
        : predict.isDealtInALesson().getValue() ? Form.CARDS : Form.NONE;
  }

  private void begin() {
    picked.set(List.of());
    predict.dealInALesson(question.exercise() instanceof Exercise.Ordering);
    offered.set(true);
  }

  private void turned(LessonViewModel.Page page) {
    boolean asks = page == LessonViewModel.Page.QUESTION;
    if (asks && !predict.isDealtInALesson().getValue()) {
      predict.dealInALesson(question.exercise() instanceof Exercise.Ordering);
    }
    // The right choice stays in view beside its explanation.
    offered.set(asks || (offered.get() && page == LessonViewModel.Page.EXPLANATION && isChosen()));
  }

  /** Puts the form away until the card is turned to the question again, and plays the run. */
  public void playOn() {
    offered.set(false);
    if (!playback.playing().get()) {
      playback.togglePlay();
    }
  }

  ObservableValue<@Nullable Lesson> lesson() {
    return question.lesson();
  }

  List<Exercise.Choice> choices() {
    return question.exercise() instanceof Exercise.Choosing choosing
        ? choosing.choices()
        : List.of();
  }

  ObservableValue<List<Integer>> picked() {
    return picked;
  }

  /** Whether a right choice has been picked. */
  boolean isChosen() {
    List<Exercise.Choice> choices = choices();
    return picked.get().stream().anyMatch(index -> choices.get(index).isRight());
  }

  /** From 0. Picking one again, or one after the right one, only shows its reason. */
  public void choose(int index) {
    if (form.get() != Form.CHOICES || index >= choices().size()) {
      return;
    }
    boolean isATry = !isChosen() && !picked.get().contains(index);
    picked.set(
        Stream.concat(picked.get().stream().filter(other -> other != index), Stream.of(index))
            .toList());
    if (isATry && choices().get(index).isRight()) {
      right();
    } else if (isATry) {
      question.missed(question.isAsWritten());
    }
  }

  private void right() {
    question.answered(question.isAsWritten());
    lesson.show(LessonViewModel.Page.EXPLANATION);
  }

  /** Predict works in every lesson, but answers the question only where that asks for the order. */
  private void checked(MarkedGuess guess) {
    Exercise exercise = question.exercise();
    if (exercise instanceof Exercise.Ordering) {
      if (guess.isRight()) {
        right();
      } else {
        question.missed(guess.isRuledOut() && question.isAsWritten());
      }
    } else if (exercise instanceof Exercise.Unmarked && guess.isRight() && question.isAsWritten()) {
      question.read();
    } else if (question.isOpen().getValue()) {
      question.help();
    }
  }
}
