package dev.looplanes.ui;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.StepUnit;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.LessonWriter.Wording;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.simulation.SourceFiles;
import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Dialogs;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.DraftStore;
import dev.looplanes.ui.files.ScriptedDialogs;
import dev.looplanes.ui.lecture.LessonEditor;
import dev.looplanes.ui.lessons.LessonViewModel;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.view.ViewSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lecture, and the editing of one, in a window's view-models. */
class LectureTest {
  private static final String PROGRAM = "setTimeout(() => console.log('b'), 5);\nconsole.log('a');";
  private static final String LESSON =
      PROGRAM
          + """


          /* lesson
          question: Which is first?
          explanation: The script.
          view: simple
          stop: start
          caption: one
          caption.vi: một
          stop: prints a
          look: timeline
          caption: two
          stop: prints a
          look: console
          caption: three
          stop: prints never
          caption: lost
          stop: end
          caption: four
          replace: 'a'
          with: 'c'
          */
          """;

  @TempDir Path folder;
  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final ScriptedDialogs dialogs = new ScriptedDialogs();
  private final Words words = new Words(Locale.ENGLISH);
  private DraftStore drafts;
  private Workspace window;

  @BeforeEach
  void start() throws InterruptedException {
    drafts =
        new DraftStore(
            folder,
            new DraftStore.Listener() {
              @Override
              public void setAside(Path file) {}

              @Override
              public void cannotKeep(Path place) {}
            });
    window =
        new Workspace(
            new Simulation(), folder, drafts, uiThread::add, dialogs, new RecordedNotices(), words);
    window.files.resume(Lesson.of("fixture", new Source("fixture.js", LESSON)));
    awaitRun();
  }

  @AfterEach
  void stop() {
    window.close();
    drafts.close();
  }

  private void awaitRun() throws InterruptedException {
    while (!(window.run.status().get() instanceof RunStatus.Done)) {
      requireNonNull(uiThread.poll(1, TimeUnit.MINUTES), "no news of the run").run();
    }
  }

  private Draft draft() {
    return window.document.draft().getValue();
  }

  private String slide() {
    Explanation said = window.playback.aside().getValue();
    return said != null
        ? said.lead()
            + " "
            + said.sentence().text()
            + (window.projectsTimeline.get() ? " on the timeline" : "")
        : window.lesson.page().get()
            + (draft().isTried() ? " tried" : "")
            + (window.playback.isAtEnd() ? " at the end" : "");
  }

  private List<String> click(int times, boolean forwards) throws InterruptedException {
    List<String> seen = new ArrayList<>();
    for (int i = 0; i < times; i++) {
      if (forwards) {
        window.walk.forward(false);
      } else {
        window.walk.back(false);
      }
      awaitRun();
      seen.add(slide());
    }
    return seen;
  }

  @Test
  void theClickerGoesFromTheQuestionToTheResultAndBackTheSameWay() throws InterruptedException {
    List<String> slides =
        List.of(
            "QUESTION",
            "Stop 1 of 4 one",
            "Stop 2 of 4 two on the timeline",
            "Stop 3 of 4 three",
            "Stop 4 of 4 four",
            "EXPLANATION at the end",
            "EXPERIMENT at the end",
            "EXPERIMENT tried at the end");

    assertThat(click(7, true)).isEqualTo(slides.subList(1, 8));
    assertThat(window.stops.steps().getValue()).isEmpty();
    List<String> back = click(7, false);
    Collections.reverse(back);
    assertThat(back).isEqualTo(slides.subList(0, 7));
  }

  @Test
  void aFineStepShowsTheReasonAndTheClickerGoesOnFromThere() throws InterruptedException {
    click(1, true);
    words.speak(Locale.forLanguageTag("vi"));
    assertThat(slide()).isEqualTo("Chặng 1/4 một");
    words.speak(Locale.ENGLISH);
    window.walk.forward(true);
    assertThat(slide()).as("a held key stays").isEqualTo("Stop 1 of 4 one");

    click(2, true);
    window.playback.forward(StepUnit.STEP);
    assertThat(window.playback.aside().getValue()).isNull();
    assertThat(click(1, true)).containsExactly("Stop 4 of 4 four");
  }

  @Test
  void whoeverAnswersFirstStillGetsEveryStop() throws InterruptedException {
    window.playback.toEnd();
    window.lesson.show(LessonViewModel.Page.EXPLANATION);

    assertThat(click(5, true))
        .startsWith("Stop 1 of 4 one")
        .endsWith("Stop 4 of 4 four", "EXPERIMENT at the end");
  }

  @Test
  void playRestsOnEveryCaption() {
    List<String> captions = new ArrayList<>();
    window.playback.togglePlay();
    while (window.playback.playing().get()) {
      window.playback.advance();
      if (window.playback.aside().getValue() != null) {
        captions.add(window.playback.aside().getValue().sentence().text());
        assertThat(window.playback.rest()).isGreaterThan(window.playback.dwell());
      }
    }

    assertThat(captions).containsExactly("one", "two", "three", "four");
  }

  @Test
  void otherCodeOrSettingsHaveNoStopsUnlessTheLessonItselfIsEdited()
      throws InterruptedException, IOException {
    window.run.choose(ModuleSystem.ES_MODULE);
    awaitRun();
    assertThat(window.stops.steps().getValue()).isEmpty();
    window.document.moduleSystemProperty().set(null);
    awaitRun();
    assertThat(window.stops.steps().getValue()).hasSize(4);
    window.document.textProperty().set(PROGRAM.replace("'a'", "'z'"));
    assertThat(window.stops.steps().getValue()).isEmpty();

    dialogs.choice = Dialogs.Choice.DISCARD;
    window.files.open(Files.writeString(folder.resolve("mine.js"), LESSON));
    window.document.textProperty().set(PROGRAM.replace("'a'", "'z'"));
    awaitRun();
    assertThat(window.stops.steps().getValue()).hasSize(2);
  }

  @Test
  void aLessonWithNoStopsIsSteppedThroughAndThenTried() throws InterruptedException {
    window.files.open(
        Lesson.of(
            "bare", new Source("bare.js", PROGRAM + "\n/* lesson\nreplace: 'a'\nwith: 'c'\n*/")));
    awaitRun();
    window.playback.strideProperty().set(StepUnit.ITERATION);
    while (!window.playback.isAtEnd()) {
      assertThat(click(1, true).get(0)).startsWith("QUESTION");
    }

    assertThat(click(2, true))
        .containsExactly("EXPERIMENT at the end", "EXPERIMENT tried at the end");
  }

  @Test
  void theSimpleViewEndsWithTheLessonAndIsNotRemembered() {
    assertThat(window.view.stageDetailProperty().get()).isEqualTo(StageDetail.SIMPLE);
    assertThat(new ViewSettings(folder, new RecordedNotices(), words).stageDetailProperty().get())
        .isEqualTo(StageDetail.FULL);
    window.files.startNew();
    assertThat(window.view.stageDetailProperty().get()).isEqualTo(StageDetail.FULL);
  }

  @Test
  void theThreadPoolLessonReachesItsResultInUnderTenClicks() throws InterruptedException {
    Lesson lesson = Course.bundled().lesson("thread-pool");
    window.files.open(lesson);
    awaitRun();
    List<String> slides = click(lesson.stops().size() + 3, true);

    assertThat(slides).hasSizeBetween(4, 9).endsWith("EXPERIMENT tried at the end");
  }

  /** A click for each stop, then the answer, the offer and the change. */
  @Test
  void everyBundledLectureTakesUnderTenClicks() {
    assertThat(Course.bundled().lessons())
        .anyMatch(lesson -> !lesson.stops().isEmpty())
        .allSatisfy(lesson -> assertThat(lesson.stops().size() + 3).as(lesson.id()).isLessThan(10));
  }

  @Test
  void editedWordsAreUnsavedWorkThatTheDraftKeepsAndSaveAsWrites() throws InterruptedException {
    window.lessonEditor.open();
    window.lessonEditor.finish();
    assertThat(draft().unsaved()).isFalse();
    window.lessonEditor.open();
    window.lessonEditor.revision().getValue().writer().setWords(Wording.TITLE, "Mine");
    assertThat(window.lessonEditor.finish()).isEmpty();
    stop();
    start();
    assertThat(draft().unsaved()).isTrue();
    assertThat(window.files.title().getValue()).isEqualTo("Mine");

    dialogs.path = folder.resolve("mine.js");
    assertThat(window.files.save()).isTrue();
    assertThat(draft().unsaved()).isFalse();
    assertThat(dialogs.path)
        .content()
        .startsWith(PROGRAM)
        .contains("title: Mine\n", "caption.vi: một\n");
  }

  @Test
  void markingAStopMakesAProgramALesson()
      throws InterruptedException, IOException, SourceFiles.Unreadable {
    Path file = Files.writeString(folder.resolve("plain.js"), PROGRAM + "\n");
    window.files.open(file);
    window.run.runtimeProperty().set(Environment.NODE_18);
    awaitRun();
    window.playback.goTo(2);
    window.lessonEditor.markAStop();
    LessonEditor.Revision form = window.lessonEditor.revision().getValue();
    form.marked().setCaption("Here.");
    window.lessonEditor.finish();
    assertThat(window.stops.steps().getValue()).containsExactly(2);
    assertThat(file).hasContent(PROGRAM);

    window.files.save();
    assertThat(Lesson.read(file).needs().runtime()).isEqualTo(Environment.NODE_18);
    window.files.open(file);
    awaitRun();
    assertThat(click(1, true)).containsExactly("Stop 1 of 1 Here.");
  }
}
