package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.StepUnit;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.testfx.util.WaitForAsyncUtils;

class ProjectorFlowTest extends WindowRig {
  private record Screen(int width, int height, int smallestText) {}

  private static final List<Screen> SCREENS =
      List.of(new Screen(1920, 1080, 24), new Screen(1280, 720, 18), new Screen(1024, 768, 16));

  private void project() {
    press(KeyCode.P);
    await(() -> assertThat(stage.isFullScreen()).isTrue());
    await(() -> assertThat(shown(".toolbar")).isEmpty());
  }

  /** A vote's name is shortened by design. */
  private List<String> faults(Screen screen) {
    return faults(screen, screen.smallestText);
  }

  private List<String> faults(Screen screen, double smallestOnTheStage) {
    List<String> faults = new ArrayList<>();
    for (SeenText text : SeenText.all()) {
      if (text.pixels() < (text.isIn("stage") ? smallestOnTheStage : screen.smallestText)) {
        faults.add(text + " is " + text.pixels() + " px");
      }
      if (text.isCutOff() || (text.isShortened() && !text.isIn("candidate"))) {
        faults.add(text + " is clipped");
      }
    }
    if (editor().getTotalHeightEstimate() > editor().getHeight() + 1) {
      faults.add("the code does not fit");
    }
    if (!shown(".scroll-bar").stream().allMatch(bar -> bar.getParent() instanceof VirtualFlow)) {
      faults.add("something other than a list scrolls");
    }
    if (window.workspace().mode.getValue().showsTheRun()) {
      Stream.of(
              "#code",
              window.workspace().projectsTimeline.get()
                      && !window.workspace().mode.getValue().hasAPanel()
                  ? "#timeline"
                  : ".stage",
              ".reason",
              "#console",
              ".slide-title .document-title")
          .filter(
              part ->
                  shown(part).isEmpty()
                      || shown(part).get(0).getLayoutBounds().getHeight() < screen.smallestText)
          .forEach(part -> faults.add(part + " is missing"));
    }
    return faults;
  }

  @Test
  void everyModeIsLargeAndWholeOnEveryScreenInBothLanguages() {
    project();
    Tour.of(
        this,
        place -> {
          for (Screen screen : SCREENS) {
            resize(screen.width, screen.height);
            for (int language = 0; language < 2; language++) {
              await(
                  () ->
                      assertThat(faults(screen))
                          .as("%s, %s, %s", place, screen, text(".document-title"))
                          .isEmpty());
              strike(Command.SWITCH_LANGUAGE);
            }
          }
        });
  }

  /** Slow. Vietnamese is the longer language, and these two the tighter screens. */
  @Test
  @EnabledIfSystemProperty(named = "everyLesson", matches = "true")
  void everyStepOfEveryLessonIsLargeAndWhole() {
    project();
    press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M);
    strike(Command.SWITCH_LANGUAGE);
    Set<String> found = new LinkedHashSet<>();
    PlaybackViewModel playback = window.workspace().playback;
    for (Screen screen : SCREENS.subList(1, 3)) {
      resize(screen.width, screen.height);
      for (Lesson lesson : Course.bundled().lessons()) {
        ask(lesson);
        Runnable note =
            () -> {
              stage.getScene().getRoot().applyCss();
              stage.getScene().getRoot().layout();
              // A crowded stage shrinks sooner than hide a chip.
              faults(screen, StageRoom.amongText(0, 0, screen.smallestText).smallest())
                  .forEach(
                      fault ->
                          found.add(screen.width + " " + lesson.file().fileName() + ": " + fault));
            };
        WaitForAsyncUtils.waitForFxEvents();
        // In one go, so that no frame is drawn in between.
        onUi(
            () -> {
              while (!playback.isAtEnd()) {
                playback.forward(StepUnit.STEP);
                note.run();
              }
            });
        for (Command page : List.of(Command.EXPLAIN_LESSON, Command.TRY_LESSON)) {
          strike(page);
          onUi(note);
        }
      }
    }
    assertThat(found).isEmpty();
  }

  @Test
  void aClickerAloneTeachesTheCourseAndItsOtherButtonsDoNoHarm() {
    String program = read(() -> editor().getText());
    press(KeyCode.E);
    press(KeyCode.F11);
    press(KeyCode.PAGE_DOWN);
    press(KeyCode.PAGE_DOWN);
    press(KeyCode.PAGE_UP);
    for (KeyCode blanks : List.of(KeyCode.PERIOD, KeyCode.B)) {
      press(blanks);
      await(() -> assertThat(shown(".curtain")).hasSize(1));
      press(KeyCode.PAGE_DOWN);
      await(() -> assertThat(shown(".curtain")).isEmpty());
    }
    press(KeyCode.W);
    press(KeyCode.F5);
    press(KeyCode.SHIFT, KeyCode.F5);
    press(KeyCode.ESCAPE);
    await(
        () -> {
          assertThat(step()).isEqualTo(1);
          assertThat(window.workspace().playback.playing().get()).isFalse();
          assertThat(stage.isFullScreen()).isTrue();
          assertThat(shown(".slide #poll")).hasSize(1);
          assertThat(editor().getText()).isEqualTo(program);
        });

    press(KeyCode.W);
    press(KeyCode.END);
    press(KeyCode.PAGE_DOWN);
    await(() -> assertThat(shownIn("selected", "#page-explanation")).hasSize(1));
    press(KeyCode.PAGE_DOWN);
    await(() -> assertThat(shownIn("selected", "#page-experiment")).hasSize(1));
    press(KeyCode.PAGE_DOWN);
    await(() -> assertThat(editor().getText()).doesNotContain("await null"));
    awaitRun();
    press(KeyCode.PAGE_DOWN);
    List<Lesson> course = Course.bundled().lessons();
    int tour = course.indexOf(Course.bundled().lesson("tour"));
    await(() -> assertThat(window.workspace().lesson.isOpen(course.get(tour + 1))).isTrue());
    awaitRun();
    press(KeyCode.PAGE_UP);
    await(() -> assertThat(window.workspace().lesson.isOpen(course.get(tour))).isTrue());

    press(KeyCode.P);
    await(() -> assertThat(stage.isFullScreen()).isFalse());
    await(() -> assertThat(shown("#timeline")).hasSize(1));
  }

  @Test
  void longCodeFollowsTheRunningLineAndTheConsoleItsLastLine() {
    load(
        "for (let n = 0; n < 9; n++) console.log(n + '\\n');\n"
            + "\n".repeat(60)
            + "console.log('far');");
    project();
    resize(1280, 720);
    onUi(() -> window.workspace().runTo(62));
    await(
        () ->
            assertThat(SeenText.all())
                .anyMatch(
                    text ->
                        text.isIn("editor")
                            && text.node().getText().equals("'far'")
                            && !text.isCutOff()));
    strike(Command.TO_END);
    Runnable lastLineShows =
        () ->
            assertThat(SeenText.all())
                .filteredOn(text -> text.isIn("console"))
                .noneMatch(SeenText::isCutOff)
                .anyMatch(text -> text.node().getText().equals("far"));
    await(lastLineShows);
    strike(Command.DARK_THEME);
    WaitForAsyncUtils.waitForFxEvents();
    await(lastLineShows);
  }
}
