package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Look;
import dev.looplanes.ui.common.Command;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class LectureFlowTest extends WindowRig {
  private static final String LESSON =
      """
      setTimeout(() => console.log('b'), 50);

      /* lesson
      title: Stops
      view: simple
      stop: queues setTimeout(
      look: timers
      caption: It waits.
      stop: starts setTimeout(
      look: macrotasks
      stop: prints b
      look: console
      */
      """;

  private void assertOutlined(String inTheSimpleView, String inTheFullView) {
    for (String zone : List.of(inTheSimpleView, inTheFullView)) {
      await(
          () ->
              assertThat(shownIn("looked-at", ".zone"))
                  .extracting(Node::getId)
                  .containsExactly(zone));
      strike(Command.SIMPLE_VIEW);
    }
  }

  @Test
  void eachStopOutlinesItsPartAndTheFormAddsAnother() {
    onUi(() -> window.workspace().files.open(Lesson.of("stops", new Source("stops.js", LESSON))));
    awaitRun();
    click("#next-stop");
    await(() -> assertThat(text("#reason .sentence")).isEqualTo("It waits."));
    assertOutlined("lane-outside", "lane-timers");
    strike(Command.NEXT_STOP);
    assertOutlined("lane-macrotasks", "lane-timers");
    strike(Command.NEXT_STOP);
    await(
        () -> {
          assertThat(shownIn("looked-at", ".console")).hasSize(1);
          assertThat(shown(".stage-veil")).hasSize(1);
        });

    strike(Command.TO_END);
    await(() -> assertThat(shown(".stage-veil")).isEmpty());
    strike(Command.MARK_STOP);
    onUi(() -> ((TextArea) stage.getScene().getFocusOwner()).setText("Over.\n\n- all of it"));
    click("#lesson-finish");
    await(() -> assertThat(shown(".lesson-form")).isEmpty());
    strike(Command.NEXT_STOP);
    await(
        () -> {
          assertThat(text(".reason-lead")).isEqualTo("Stop 4 of 4");
          assertThat(text("#reason .sentence")).isEqualTo("Over.\n\n• all of it");
        });
  }

  /** Slow. Vietnamese is the longer language, and this the tightest screen. */
  @Test
  @EnabledIfSystemProperty(named = "everyLesson", matches = "true")
  void everyStopOfEveryLessonHasItsOutlineAndAWholeCaption() {
    strike(Command.PROJECTOR);
    strike(Command.REDUCE_MOTION);
    strike(Command.SWITCH_LANGUAGE);
    resize(1024, 768);
    List<String> faults = new ArrayList<>();
    for (Lesson lesson : Course.bundled().lessons()) {
      onUi(() -> window.workspace().files.open(lesson));
      awaitRun();
      onUi(
          () -> {
            for (int stop = 1; stop <= lesson.stops().size(); stop++) {
              window.workspace().walk.forward(false);
              stage.getScene().getRoot().applyCss();
              stage.getScene().getRoot().layout();
              Look look = window.workspace().stops.look().getValue();
              if (look != Look.Area.NOWHERE && shownIn("looked-at", "*").isEmpty()) {
                faults.add(lesson.id() + " " + stop + " outlines no " + look);
              }
              if (SeenText.all().stream()
                  .anyMatch(text -> text.isIn("reason") && text.isCutOff())) {
                faults.add(lesson.id() + " " + stop + " is clipped");
              }
            }
          });
    }
    assertThat(faults).isEmpty();
  }
}
