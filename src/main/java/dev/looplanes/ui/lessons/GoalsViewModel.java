package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Goal;
import dev.looplanes.lessons.GoalCheck;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Holds the program to the goals of a fix after each run, off the UI thread. */
public final class GoalsViewModel implements AutoCloseable {
  private final QuestionViewModel question;
  private final LessonViewModel lesson;
  private final RunViewModel run;
  private final RacesViewModel races;
  private final PlaybackViewModel playback;
  private final Simulator simulator;
  private final BackgroundJob checking;
  private final ObjectProperty<@Nullable GoalReport> report = new SimpleObjectProperty<>();

  /** Set from a press of Check until its result, which is then a try. */
  private boolean isHandedIn;

  /** So that it is a try only once, however often Check is pressed. */
  private RunViewModel.@Nullable Subject lastTried;

  private boolean isSolved;

  /** The miss to go to, once its order is playing. */
  private GoalCheck.@Nullable Result destination;

  public GoalsViewModel(
      QuestionViewModel question,
      LessonViewModel lesson,
      RunViewModel run,
      RacesViewModel races,
      PlaybackViewModel playback,
      Simulator simulator,
      Executor uiThread) {
    this.question = question;
    this.lesson = lesson;
    this.run = run;
    this.races = races;
    this.playback = playback;
    this.simulator = simulator;
    checking = new BackgroundJob("goals", uiThread);
    run.onLoad(this::begin);
    question.lesson().subscribe((before, now) -> begin());
    run.subject().subscribe((before, now) -> forget());
    Stream.<ObservableValue<?>>of(run.status(), races.found())
        .forEach(
            news ->
                news.subscribe(
                    (before, now) -> {
                      checkUnlessKnown();
                      arrive();
                    }));
  }

  ObservableValue<@Nullable Lesson> lesson() {
    return question.lesson();
  }

  List<Goal> goals() {
    return question.exercise() instanceof Exercise.Fixing task ? task.goals() : List.of();
  }

  /** Absent until the program as it stands has been checked. */
  ObservableValue<@Nullable GoalReport> report() {
    return report;
  }

  /** Goals that hold under other settings, or without the lesson's requests, prove nothing. */
  boolean hasTheLessonsSettings() {
    return question
        .current()
        .filter(
            task -> question.runsWith(task.needs()) || question.runsWith(task.experiment().needs()))
        .isPresent();
  }

  private void begin() {
    isSolved = false;
    lastTried = null;
    forget();
    checkUnlessKnown();
  }

  private void forget() {
    checking.cancel();
    isHandedIn = false;
    destination = null;
    report.set(null);
  }

  /** Hands the program in. A miss is then a try, which one that was found by itself is not. */
  void check() {
    isHandedIn = true;
    run.typingAt(null);
    GoalReport known = report.get();
    if (known != null) {
      checked(known);
    } else {
      if (races.searching().state().get() == BackgroundJob.State.STOPPED) {
        races.searching().retry();
      }
      checkUnlessKnown();
    }
  }

  private void checkUnlessKnown() {
    if (report.get() == null
        && !checking.isBusy()
        && question.exercise() instanceof Exercise.Fixing task
        && run.status().get() instanceof RunStatus.Done done) {
      searched(done.last().trace())
          .ifPresent(
              program -> checking.compute(() -> GoalReport.of(task, program), this::checked));
    }
  }

  /** Absent while the window is still looking for its orders. */
  private Optional<SearchedProgram> searched(Trace trace) {
    if (RacesViewModel.hasOrders(trace)) {
      return Optional.ofNullable(races.found().get()).map(RacesViewModel.Found::exhibit);
    }
    RunViewModel.Subject subject = run.subject().get();
    return Optional.of(
        new SearchedProgram(
            simulator, subject.source(), subject.settings(), Outcomes.ofRefused(trace)));
  }

  private void checked(GoalReport result) {
    report.set(result);
    boolean isATry = hasTheLessonsSettings() && !question.isAsWritten() && !isSolved;
    if (isATry && result.check().isSolved()) {
      isSolved = true;
      boolean isTheirOwn = !question.hasSeenTheAnswer();
      question.answered(true);
      if (isTheirOwn) {
        lesson.show(LessonViewModel.Page.EXPLANATION);
      }
    } else if (isHandedIn) {
      if (isATry && !run.subject().get().equals(lastTried)) {
        lastTried = run.subject().get();
        question.missed(true);
      }
      result.check().results().stream()
          .filter(goal -> goal.status() == GoalCheck.Status.MISSED)
          .findFirst()
          .ifPresent(this::goTo);
    }
    isHandedIn = false;
  }

  /** Plays the order in which the goal was missed, at the step where that shows. */
  void goTo(GoalCheck.Result miss) {
    destination = miss;
    arrive();
  }

  private void arrive() {
    GoalCheck.Result miss = destination;
    if (miss == null || !(run.status().get() instanceof RunStatus.Done)) {
      return;
    }
    RacesViewModel.Found found = races.found().get();
    if (miss.order() != (found == null ? 0 : found.shown())) {
      // Set aside, since picking tells of the order before that has run.
      destination = null;
      races.pick(miss.order());
      destination = miss;
      return;
    }
    destination = null;
    if (run.unfoldings().isEmpty()) {
      playback.goTo(miss.step());
    } else {
      run.unfold(List.of(), trace -> miss.step(), () -> {});
    }
  }

  @Override
  public void close() {
    checking.close();
  }
}
