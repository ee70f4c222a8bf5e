package dev.looplanes.ui;

import dev.looplanes.analysis.Moment;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.ask.AskViewModel;
import dev.looplanes.ui.ask.WhyViewModel;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.CompareViewModel;
import dev.looplanes.ui.console.ConsoleViewModel;
import dev.looplanes.ui.debug.Debugger;
import dev.looplanes.ui.editor.EditorViewModel;
import dev.looplanes.ui.export.Showing;
import dev.looplanes.ui.files.Dialogs;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.DraftStore;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.files.RunSetup;
import dev.looplanes.ui.findings.FindingsViewModel;
import dev.looplanes.ui.lecture.LessonEditor;
import dev.looplanes.ui.lecture.StopsViewModel;
import dev.looplanes.ui.lecture.Walkthrough;
import dev.looplanes.ui.lessons.AnswerViewModel;
import dev.looplanes.ui.lessons.CourseViewModel;
import dev.looplanes.ui.lessons.GoalsViewModel;
import dev.looplanes.ui.lessons.LessonViewModel;
import dev.looplanes.ui.lessons.QuestionViewModel;
import dev.looplanes.ui.panel.Panel;
import dev.looplanes.ui.panel.PanelViewModel;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.practice.PracticeViewModel;
import dev.looplanes.ui.predict.ClassViewModel;
import dev.looplanes.ui.predict.PredictViewModel;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.run.RunViewModel;
import dev.looplanes.ui.stage.StageViewModel;
import dev.looplanes.ui.view.ViewSettings;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The view-models of one window, joined together. It needs no toolkit. */
final class Workspace implements AutoCloseable {
  final Document document = new Document();
  final PlaybackViewModel playback = new PlaybackViewModel();

  /** Whether the projector has the timeline in the place of the stage. */
  final BooleanProperty projectsTimeline = new SimpleBooleanProperty();

  final ViewSettings view;
  final RunViewModel run;
  final RacesViewModel races;
  final CompareViewModel compare;
  final PredictViewModel predict;
  final ClassViewModel classroom;
  final AskViewModel asking;
  final WhyViewModel why;
  final FindingsViewModel findings;
  final PanelViewModel panels;
  final ObservableValue<Mode> mode;
  final FilesViewModel files;
  final CourseViewModel course;
  final QuestionViewModel question;
  final LessonViewModel lesson;
  final StopsViewModel stops;
  final Walkthrough walk;
  final LessonEditor lessonEditor;
  final AnswerViewModel answer;
  final GoalsViewModel goals;
  final PracticeViewModel practice;
  final EditorViewModel editor;
  final Debugger debugger;
  final StageViewModel stage;
  final ConsoleViewModel console;

  /** On a projector, a mark, a poll or a panel needs the room of the lesson's words. */
  private final ObservableValue<Boolean> crowded;

  private boolean isToScaleForALesson;

  Workspace(
      Simulator simulator,
      Path stateFolder,
      DraftStore drafts,
      Executor uiThread,
      Dialogs dialogs,
      Notices notices,
      Words words) {
    view = new ViewSettings(stateFolder, notices, words);
    run = new RunViewModel(document, playback, simulator, uiThread);
    races = new RacesViewModel(run, playback, simulator, uiThread, words);
    compare = new CompareViewModel(run, races, simulator, uiThread, notices, words);
    predict = new PredictViewModel(run, races, playback, simulator, uiThread, notices, words);
    why = new WhyViewModel(playback, races, uiThread, words);
    asking = new AskViewModel(playback, why, words);
    classroom = new ClassViewModel(playback, words);
    for (BooleanProperty one : modeSwitches()) {
      one.subscribe(
          open ->
              modeSwitches().stream()
                  .filter(other -> open && other != one)
                  .forEach(other -> other.set(false)));
    }
    mode =
        Bindings.createObjectBinding(
            this::findMode,
            compare.openProperty(),
            classroom.openProperty(),
            predict.openProperty(),
            predict.hidesTheRun());
    mode.subscribe(
        entered -> {
          playback.pause();
          // Its end would move the cursor, and so mark code that may be the answer.
          run.unfolding().cancel();
          if (entered == Mode.GUESSING) {
            playback.toStart();
          }
        });
    panels = new PanelViewModel(mode.map(now -> now == Mode.PLAYING));
    files = new FilesViewModel(document, drafts, dialogs, notices, words);
    files.recentProperty().bindBidirectional(view.recentFilesProperty());
    course = new CourseViewModel(stateFolder, uiThread, dialogs, notices, words);
    question = new QuestionViewModel(document, run, course, notices, words);
    lesson = new LessonViewModel(document, files, course, compare, question);
    practice =
        new PracticeViewModel(
            document,
            files,
            simulator,
            stateFolder,
            InstantSource.system(),
            uiThread,
            notices,
            words);
    // Before the answer, whose mark closes the question.
    askPuzzlesAsLessons();
    answer = new AnswerViewModel(document, question, lesson, predict, playback);
    goals = new GoalsViewModel(question, lesson, run, races, playback, simulator, uiThread);
    findings = new FindingsViewModel(playback, lesson, course, uiThread, words);
    stops = new StopsViewModel(document, run, playback, classroom.openProperty().not(), words);
    walk =
        new Walkthrough(
            document, run, playback, lesson, stops, predict.openProperty(), projectsTimeline);
    lessonEditor = new LessonEditor(document, run, playback, notices, words);
    document.onLoad(this::showWhatTheLessonAsks);
    run.onRequest(
        () -> {
          view.axisProperty().set(Axis.TIME);
          projectsTimeline.set(true);
        });
    crowded =
        Bindings.createBooleanBinding(
            () ->
                view.projectingProperty().get()
                    && (mode.getValue().hasAPanel() || panels.shown().get() != null),
            view.projectingProperty(),
            mode,
            panels.shown());
    crowded.subscribe(now -> lesson.foldedProperty().set(now));
    editor =
        new EditorViewModel(
            document,
            run,
            playback,
            Bindings.createObjectBinding(this::momentInTheCode, playback.moment(), mode));
    editor.markChanges(compare.pin.diff());
    debugger = new Debugger(editor, run, playback, simulator, uiThread, notices, words);
    stage =
        new StageViewModel(
            playback.moment(),
            view.stageDetailProperty(),
            view.look(),
            classroom.openProperty().not(),
            () ->
                view.reducesMotion()
                    ? Duration.ZERO
                    : playback.dwell().multiply(StageFrame.SHARE_IN_FLIGHT));
    view.stageDetailProperty().subscribe(detail -> playback.showOnly(detail::shows));
    console = new ConsoleViewModel(playback, asking);
    keepTheQuestionsSecret();
  }

  /** What shows the whole run is held back, or else closes the question when it is asked for. */
  private void keepTheQuestionsSecret() {
    races.withholdWhile(question.isOpen());
    run.endingWithheldProperty().bind(question.isOpen());
    run.showOutputAfterEdits(
        () -> !question.isOpen().getValue() && mode.getValue() == Mode.PLAYING);
    compare.openProperty().subscribe(open -> revealIf(open));
    lessonEditor.revision().subscribe(revision -> revealIf(revision != null));
    panels.shown().subscribe(panel -> revealIf(panel != null && panel.looksAhead()));
    document.onLoad(
        () -> {
          Panel panel = panels.shown().get();
          if (question.isOpen().getValue() && panel != null && panel.looksAhead()) {
            panels.close();
          }
          if (question.isOpen().getValue()) {
            compare.openProperty().set(false);
          }
        });
  }

  private void askPuzzlesAsLessons() {
    predict.onChecked(practice::checked);
    question
        .isOpen()
        .subscribe(
            (before, isOpen) -> {
              if (!isOpen) {
                practice.answerSeen();
              }
            });
    playback
        .moment()
        .subscribe((before, now) -> Optional.ofNullable(now).ifPresent(practice::played));
    lesson.whenNoneIsNext(practice::next);
    course.alsoExport(practice::rows);
  }

  private void revealIf(boolean showsTheAnswer) {
    if (showsTheAnswer) {
      question.reveal();
    }
  }

  /** What a lesson chose ends with that lesson. What the user chose stays. */
  private void showWhatTheLessonAsks() {
    boolean toScale = lesson.opensToScale();
    if (toScale || isToScaleForALesson) {
      view.axisProperty().set(toScale ? Axis.TIME : Axis.ORDER);
      projectsTimeline.set(toScale);
    }
    isToScaleForALesson = toScale;
    Lesson open = document.draft().getValue().lesson();
    view.openStage(open != null && open.opensSimple());
  }

  private List<BooleanProperty> modeSwitches() {
    return List.of(compare.openProperty(), predict.openProperty(), classroom.openProperty());
  }

  private Mode findMode() {
    if (predict.openProperty().get()) {
      return predict.hidesTheRun().getValue() ? Mode.GUESSING : Mode.MARKED;
    }
    return compare.openProperty().get()
        ? Mode.COMPARING
        : classroom.openProperty().get() ? Mode.ASKING_THE_CLASS : Mode.PLAYING;
  }

  void leaveMode() {
    modeSwitches().forEach(open -> open.set(false));
  }

  /** In the file that is showing. */
  void runTo(int line) {
    Moment now = playback.moment().get();
    if (now != null) {
      asking.runTo(editor.shownPathIn(now.trace()), line);
    }
  }

  /** With no run in view there is no cursor, so the code is marked as at the start. */
  private @Nullable Moment momentInTheCode() {
    Moment now = playback.moment().get();
    return now != null && !mode.getValue().showsTheRun() ? new Moment(now.trace(), 0) : now;
  }

  /** Whichever the window shows: the comparison or the run. */
  Showing pauseToExport() {
    editor.stopTyping();
    question.reveal();
    playback.pause();
    Moment now = playback.moment().get();
    Draft draft = document.draft().getValue();
    Lesson open = draft.lesson();
    // After an edit, or under other settings, the lesson's explanation may be wrong.
    boolean isAsWritten =
        open != null
            && open.isItsProgram(draft.text())
            && draft.others().isEmpty()
            && draft.setup().equals(RunSetup.of(open.needs()));
    return new Showing(
        compare.openProperty().get() ? compare : races,
        compare.openProperty().get(),
        isAsWritten ? open : null,
        course.lessonsAround(open),
        files.title().getValue(),
        now == null ? 1 : now.index() + 1,
        view.look().getValue().theme(),
        (compare.openProperty().get() ? compare.timelineAxisProperty() : view.axisProperty()).get(),
        view.stageDetailProperty().get());
  }

  @Override
  public void close() {
    playback.pause();
    why.close();
    findings.close();
    goals.close();
    practice.close();
    predict.close();
    debugger.close();
    compare.close();
    races.close();
    run.close();
    course.close();
  }
}
