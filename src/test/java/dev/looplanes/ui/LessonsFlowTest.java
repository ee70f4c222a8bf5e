package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class LessonsFlowTest extends WindowRig {
  private static final String COMMENT =
      "/* lesson\ntitle: Mine\nquestion: What is `x`?\narguments: hello\n*/\n";

  @Test
  void aLearnerFindsALessonWorksThroughItAndComesBackToIt() {
    Lesson bundled = Course.bundled().lesson("sigterm");
    searchForLesson(bundled.title().plainIn(Locale.forLanguageTag("vi")));
    await(() -> assertThat(window.workspace().lesson.isOpen(bundled)).isTrue());
    ask(FixedLessons.named("sigterm"));
    await(
        () -> {
          assertThat(text(".document-title")).isEqualTo("Shutting down on SIGTERM");
          assertThat(text(".lesson-card .sentence")).startsWith("SIGTERM arrives");
          assertThat(editor().getText()).doesNotContain("lesson");
        });
    awaitOutput("closed", "still alive");
    press(KeyCode.Q);
    await(() -> assertThat(text(".lesson-card .sentence")).startsWith("It comes to giveUp"));
    click("#page-experiment");
    click("#make-change");
    awaitOutput("closed");
    await(() -> assertThat(text(".lesson-card .sentence")).startsWith("The process ends at once"));
    await(() -> assertThat(shown("#compare-change")).hasSize(1));

    closeWindow();
    openWindow(folder.resolve("state"));
    awaitOutput("closed");
    await(
        () -> {
          assertThat(text(".lesson-chapter")).isEqualTo(bundled.chapter().plainIn(Locale.ENGLISH));
          assertThat(shown("#lesson-read .read")).hasSize(1);
        });
    press(KeyCode.N);
    List<Lesson> course = Course.bundled().lessons();
    await(
        () ->
            assertThat(window.workspace().lesson.isOpen(course.get(course.indexOf(bundled) + 1)))
                .isTrue());
    assertThat(dialogs.askedAbout).isEmpty();
    press(KeyCode.H);
    await(() -> assertThat(shown(".lesson-card .sentence")).isEmpty());

    click("#lessons");
    await(
        () ->
            assertThat(inBrowser(".lessons-progress"))
                .singleElement()
                .asString()
                .isEqualTo("0/" + course.size() + " solved · 1 read"));
    robot.clickOn("#reset-progress", Motion.DIRECT).clickOn("#reset-progress", Motion.DIRECT);
    await(
        () ->
            assertThat(inBrowser(".lessons-progress"))
                .singleElement()
                .asString()
                .isEqualTo("0/" + course.size() + " solved"));
  }

  @Test
  void aTeachersFolderIsRememberedAndItsMistakesAreNamed() throws IOException {
    Path week = Files.createDirectories(folder.resolve("course/Week 1"));
    Files.writeString(week.resolve("1.js"), "1;\n/* lesson\ntitle: Wrong\nruntim: node10\n*/");
    Files.writeString(week.resolve("2.js"), "console.log(process.argv[2]);\n" + COMMENT);
    dialogs.path = week.getParent();
    // The list opens at the open lesson, and the folder comes above the first.
    ask(Course.bundled().lessons().get(0));
    click("#lessons");
    robot.clickOn("#open-folder", Motion.DIRECT);
    await(
        () ->
            assertThat(inBrowser(".trouble .mistake"))
                .anyMatch(message -> message.startsWith("1.js:4: A lesson has no field “runtim”")));
    press(KeyCode.PAGE_UP);
    press(KeyCode.DOWN);
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".document-title")).isEqualTo("Mine"));
    awaitOutput("hello");

    closeWindow();
    openWindow(folder.resolve("state"));
    await(() -> assertThat(text(".lesson-chapter")).isEqualTo("Week 1"));
    click("#previous-lesson");
    await(() -> assertThat(text(".lesson-card .mistake")).startsWith("1.js:4:"));
  }

  @Test
  void savingKeepsTheCommentEvenAfterARestart() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.js"), "1;\n\n" + COMMENT);
    onUi(() -> window.open(file));
    await(() -> assertThat(text(".lesson-card .sentence")).isEqualTo("What is x?"));
    load("2;");
    closeWindow();
    openWindow(folder.resolve("state"));
    press(KeyCode.SHORTCUT, KeyCode.S);
    await(() -> assertThat(file).hasContent("2;\n\n" + COMMENT));
  }

  @Test
  void pastingAnotherProgramLeavesTheLessonUntilItIsUndone() {
    paste("console.log('mine');");
    await(() -> assertThat(shown(".lesson-card")).isEmpty());
    onUi(() -> editor().undo());
    onUi(() -> editor().appendText(" // a note"));
    await(() -> assertThat(shown(".lesson-card")).hasSize(1));
  }

  @Test
  void theCardLeavesEveryProgramInView() {
    for (Lesson lesson : Course.bundled().lessons()) {
      if (lesson.program().text().lines().count() >= 15
          || lesson.exercise() instanceof Exercise.Fixing) {
        onUi(() -> window.workspace().files.open(lesson));
        await(
            () ->
                assertThat(editor().getTotalHeightEstimate())
                    .as(lesson.id())
                    .isBetween(1.0, editor().getHeight()));
      }
    }
  }

  private List<String> inBrowser(String selector) {
    return robot.lookup(selector).queryAllAs(Label.class).stream().map(Label::getText).toList();
  }

  private void awaitOutput(String... lines) {
    awaitRun();
    press(KeyCode.END);
    await(() -> assertThat(texts(".printed")).containsExactly(lines));
  }
}
