package dev.looplanes.ui.lessons;

import static java.util.Objects.requireNonNull;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.CompareViewModel;
import dev.looplanes.ui.files.Dialogs;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.DraftStore;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.files.ScriptedDialogs;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.predict.PredictViewModel;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.assertj.core.api.Assertions;

/** The view-models of a lesson with no window. The test's thread stands for the UI thread. */
final class Learner implements AutoCloseable {
  final ScriptedDialogs dialogs = new ScriptedDialogs();
  final RecordedNotices notices = new RecordedNotices();
  final Words words = new Words(Locale.ENGLISH);
  final Document document = new Document();
  final PlaybackViewModel playback = new PlaybackViewModel();
  final RunViewModel run;
  final RacesViewModel races;
  final CourseViewModel course;
  final QuestionViewModel question;
  final LessonViewModel lesson;
  final AnswerViewModel answer;
  final GoalsViewModel goals;
  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final CompareViewModel compare;
  private final PredictViewModel predict;
  private final DraftStore drafts;

  Learner(Path state) {
    Simulator simulator = new Simulation();
    dialogs.choice = Dialogs.Choice.DISCARD;
    drafts =
        new DraftStore(
            state,
            new DraftStore.Listener() {
              @Override
              public void setAside(Path file) {
                Assertions.fail("set aside " + file);
              }

              @Override
              public void cannotKeep(Path folder) {
                Assertions.fail("cannot keep a draft");
              }
            });
    run = new RunViewModel(document, playback, simulator, uiThread::add);
    races = new RacesViewModel(run, playback, simulator, uiThread::add, words);
    compare = new CompareViewModel(run, races, simulator, uiThread::add, notices, words);
    predict = new PredictViewModel(run, races, playback, simulator, uiThread::add, notices, words);
    course = new CourseViewModel(state, uiThread::add, dialogs, notices, words);
    question = new QuestionViewModel(document, run, course, notices, words);
    FilesViewModel files = new FilesViewModel(document, drafts, dialogs, notices, words);
    lesson = new LessonViewModel(document, files, course, compare, question);
    answer = new AnswerViewModel(document, question, lesson, predict, playback);
    goals = new GoalsViewModel(question, lesson, run, races, playback, simulator, uiThread::add);
  }

  void open(Lesson opened) {
    lesson.open(opened);
    await(() -> run.status().get() instanceof RunStatus.Done);
  }

  void await(BooleanSupplier condition) {
    try {
      while (!condition.getAsBoolean()) {
        requireNonNull(uiThread.poll(1, TimeUnit.MINUTES), "no news").run();
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void close() {
    goals.close();
    predict.close();
    compare.close();
    races.close();
    run.close();
    course.close();
    drafts.close();
  }
}
