package dev.looplanes.ui.lecture;

import dev.looplanes.analysis.Moment;
import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.lessons.LessonViewModel;
import dev.looplanes.ui.lessons.LessonViewModel.Page;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a lesson as through slides: question, stops, answer, the change to try, its result,
 * the next lesson. Where it is, is read from the window, so any other move may come in between.
 */
public final class Walkthrough {
  /** What going on does. */
  public enum Onward {
    /** By the chosen unit, where there are no stops. */
    STEP,
    FIRST_STOP,
    NEXT_STOP,
    ANSWER,
    OFFER,
    CHANGE,
    /** The change of a fix-the-code task. */
    SOLUTION,
    NEXT_LESSON
  }

  private final Document document;
  private final RunViewModel run;
  private final PlaybackViewModel playback;
  private final LessonViewModel lesson;
  private final StopsViewModel stops;
  private final BooleanProperty showsAMark;
  private final LecturePicture picture;
  private final ObjectProperty<@Nullable Onward> offered = new SimpleObjectProperty<>();
  private boolean hasBegun;
  private boolean hasAnswered;

  public Walkthrough(
      Document document,
      RunViewModel run,
      PlaybackViewModel playback,
      LessonViewModel lesson,
      StopsViewModel stops,
      BooleanProperty showsAMark,
      BooleanProperty projectsTimeline) {
    this.showsAMark = showsAMark;
    this.document = document;
    this.run = run;
    this.playback = playback;
    this.lesson = lesson;
    this.stops = stops;
    picture = new LecturePicture(stops.look(), projectsTimeline);
    document.onLoad(
        () -> {
          picture.restore();
          hasBegun = false;
          hasAnswered = false;
        });
    showsAMark.subscribe(shows -> hasAnswered |= shows);
    stops.look().subscribe(look -> hasBegun |= look != null);
    Stream.<ObservableValue<?>>of(
            playback.moment(),
            playback.aside(),
            run.status(),
            lesson.page(),
            stops.steps(),
            showsAMark)
        .forEach(cause -> cause.subscribe(now -> offer()));
  }

  /** What the desk's button does. Absent unless the lesson has stops, and there is a way on. */
  ObservableValue<@Nullable Onward> offered() {
    return offered;
  }

  /** It stays as it is while a run is awaited, so that the button does not blink. */
  private void offer() {
    Lesson open = document.draft().getValue().lesson();
    if (open == null || open.stops().isEmpty()) {
      offered.set(null);
    } else if (!awaitsTheRun()) {
      Onward next = onward();
      boolean isItsRun = !stops.isEmpty() || document.draft().getValue().isTried() || isMended();
      boolean leadsOn = next != Onward.STEP && (next != Onward.NEXT_LESSON || lesson.hasNext());
      offered.set(isItsRun && leadsOn ? next : null);
    }
  }

  private boolean awaitsTheRun() {
    Lesson open = document.draft().getValue().lesson();
    RunStatus status = run.status().get();
    return (status instanceof RunStatus.Waiting && run.showsAnEarlierRun())
        || ((status instanceof RunStatus.Waiting || status instanceof RunStatus.Working)
            && open != null
            && !open.stops().isEmpty());
  }

  /** Whether the learner has edited a task and come to its explanation. */
  private boolean isMended() {
    Lesson open = document.draft().getValue().lesson();
    return open != null
        && open.exercise() instanceof Exercise.Fixing
        && !open.offers(document.textProperty().get())
        && page() == Page.EXPLANATION;
  }

  private Onward onward() {
    if (isMended()) {
      return Onward.NEXT_LESSON;
    }
    OptionalInt stop = nextStop();
    if (stop.isPresent()) {
      return stop.getAsInt() == 0 ? Onward.FIRST_STOP : Onward.NEXT_STOP;
    }
    if (!isAtEnd()) {
      return stops.isEmpty() ? Onward.STEP : Onward.ANSWER;
    }
    if (page() == Page.QUESTION && lesson.has(Page.EXPLANATION)) {
      return Onward.ANSWER;
    }
    if (page() != Page.EXPERIMENT) {
      return lesson.has(Page.EXPERIMENT) ? Onward.OFFER : Onward.NEXT_LESSON;
    }
    Lesson open = document.draft().getValue().lesson();
    if (open == null || !open.hasChange() || isTried()) {
      return Onward.NEXT_LESSON;
    }
    return open.exercise() instanceof Exercise.Fixing ? Onward.SOLUTION : Onward.CHANGE;
  }

  /** Answering moves the cursor on, but whoever answers first has still to see the stops. */
  private OptionalInt nextStop() {
    if (!hasBegun && !stops.isEmpty() && (hasAnswered || page() == Page.EXPLANATION)) {
      return OptionalInt.of(0);
    }
    return isPastTheStops() ? OptionalInt.empty() : stops.next();
  }

  private void goToStop(int place) {
    // The mark stands where the timeline does.
    showsAMark.set(false);
    stops.goTo(place);
  }

  /** A repeat, from a key that is held down, only ever steps. */
  public void forward(boolean isRepeat) {
    Onward next = onward();
    if (awaitsTheRun() || (isRepeat && next != Onward.STEP)) {
      return;
    }
    switch (next) {
      case STEP -> playback.forward(playback.strideProperty().get());
      case FIRST_STOP, NEXT_STOP -> nextStop().ifPresent(this::goToStop);
      case ANSWER -> conclude(page() == Page.QUESTION ? Page.EXPLANATION : page());
      case OFFER -> conclude(Page.EXPERIMENT);
      case CHANGE, SOLUTION -> toggleTheChange();
      case NEXT_LESSON -> lesson.next();
    }
  }

  public void back(boolean isRepeat) {
    Moment now = playback.moment().get();
    boolean isAtStart = now == null || now.index() == 0;
    boolean steps = stops.isEmpty() && !isAtStart && !isPastTheStops();
    if (awaitsTheRun() || (isRepeat && !steps)) {
      return;
    }
    if (steps) {
      playback.back(playback.strideProperty().get());
    } else if (isTried()) {
      toggleTheChange();
    } else if (isPastTheStops()) {
      turnBack();
    } else if (stops.previous().isPresent()) {
      stops.previous().ifPresent(this::goToStop);
    } else if (!isAtStart || stops.current().isPresent()) {
      stops.leave();
      picture.restore();
      playback.toStart();
    } else {
      lesson.previous();
    }
  }

  private void turnBack() {
    if (page() == Page.EXPERIMENT && lesson.has(Page.EXPLANATION)) {
      lesson.show(Page.EXPLANATION);
    } else {
      lesson.show(Page.QUESTION);
      stops.last().ifPresent(this::goToStop);
    }
  }

  private void conclude(Page wanted) {
    hasBegun = true;
    stops.leave();
    picture.restore();
    playback.toEnd();
    lesson.show(wanted);
  }

  private void toggleTheChange() {
    conclude(Page.EXPERIMENT);
    lesson.experiment();
  }

  /** Whether the run is over and the card has gone on from the question. */
  private boolean isPastTheStops() {
    return isAtEnd() && page() != Page.QUESTION && stops.current().isEmpty();
  }

  private boolean isAtEnd() {
    return playback.moment().get() == null || playback.isAtEnd();
  }

  private boolean isTried() {
    return document.draft().getValue().isTried();
  }

  private Page page() {
    return lesson.page().get();
  }
}
