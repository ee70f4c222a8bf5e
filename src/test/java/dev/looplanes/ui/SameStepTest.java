package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.StepUnit;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.stage.state.StageReader;
import dev.looplanes.scene.stage.state.StageState;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.editor.Marks;
import dev.looplanes.ui.files.DraftStore;
import dev.looplanes.ui.files.ScriptedDialogs;
import dev.looplanes.ui.run.RunStatus;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SameStepTest {
  private record Shown(int step, StageState stage, Marks marks, List<String> console) {
    static Shown by(Workspace workspace) {
      Moment now = workspace.playback.moment().get();
      return new Shown(
          now.index(),
          new StageReader(now.trace(), StageDetail.FULL, new Narrator(Locale.ENGLISH))
              .at(now.index(), true),
          workspace.editor.marksOf(workspace.document.entry()).getValue(),
          workspace.console.lines());
    }
  }

  private final List<Lesson> lessons = Course.bundled().lessons();

  @Property(tries = 60, seed = "20240229")
  void aStepLooksTheSameHoweverItWasReached(
      @ForAll @IntRange(max = 999) int example,
      @ForAll @IntRange(max = 999) int target,
      @ForAll @IntRange(max = 999) int detour)
      throws InterruptedException {
    Lesson lesson = lessons.get(example % lessons.size());
    try (Workspace stepping = opened(lesson);
        Workspace jumping = opened(lesson)) {
      int steps = jumping.playback.moment().get().trace().steps().size();
      int step = target % steps;
      jumping.playback.goTo(step);
      Shown byJump = Shown.by(jumping);
      assertThat(byJump.step()).isEqualTo(step);

      IntStream.range(0, step).forEach(i -> stepping.playback.forward(StepUnit.STEP));
      assertThat(Shown.by(stepping)).isEqualTo(byJump);

      stepping.playback.toEnd();
      IntStream.range(step, steps - 1).forEach(i -> stepping.playback.back(StepUnit.STEP));
      assertThat(Shown.by(stepping)).isEqualTo(byJump);

      stepping.playback.goTo(detour % steps);
      stepping.playback.goTo(step);
      assertThat(Shown.by(stepping)).isEqualTo(byJump);
    }
  }

  private static Workspace opened(Lesson lesson) throws InterruptedException {
    BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
    Path state = Path.of("target", "same-step-state");
    Workspace workspace =
        new Workspace(
            new Simulation(),
            state,
            new DraftStore(state, null),
            uiThread::add,
            new ScriptedDialogs(),
            new RecordedNotices(),
            new Words(Locale.ENGLISH));
    // With its question closed, or reaching the end would show more.
    workspace.files.open(lesson);
    workspace.question.reveal();
    // The simple view passes over steps.
    workspace.view.stageDetailProperty().set(StageDetail.FULL);
    while (!(workspace.run.status().get() instanceof RunStatus.Done)) {
      assertThat(workspace.run.status().get()).isNotInstanceOf(RunStatus.Broken.class);
      uiThread.take().run();
    }
    return workspace;
  }
}
