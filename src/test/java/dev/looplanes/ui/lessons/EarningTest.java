package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.FixedLessons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EarningTest {
  private static final Lesson CHOICE = FixedLessons.named("choice");
  private static final int WRONG = 0;
  private static final int RIGHT = 2;

  @TempDir Path state;
  private Learner learner;

  @BeforeEach
  void open() {
    learner = new Learner(state);
    learner.open(CHOICE);
  }

  @AfterEach
  void close() {
    learner.close();
  }

  private void restart() {
    close();
    open();
  }

  private LessonResult stored() throws IOException {
    learner.course.close();
    return new BookmarkFile(state, aside -> {}).read().resultOf(CHOICE.id());
  }

  @Test
  void aFirstTryIsKeptWhateverComesAfter() throws IOException {
    learner.playback.goTo(1);
    learner.answer.choose(RIGHT);
    assertThat(learner.question.isOpen().getValue()).isFalse();
    assertThat(learner.lesson.page().get()).isEqualTo(LessonViewModel.Page.EXPLANATION);
    restart();
    learner.answer.choose(WRONG);
    learner.lesson.toggleExplanation();
    learner.lesson.toggleRead();
    assertThat(stored())
        .extracting(LessonResult::attainment, LessonResult::tries)
        .containsExactly(Attainment.FIRST_TRY, 1);
  }

  @Test
  void aWrongTryLeavesTheQuestionOpenAndOutlastsTheWindow() throws IOException {
    learner.answer.choose(WRONG);
    learner.answer.choose(WRONG);
    assertThat(learner.question.isOpen().getValue()).isTrue();
    restart();
    learner.answer.choose(RIGHT);
    assertThat(stored())
        .extracting(LessonResult::attainment, LessonResult::tries)
        .containsExactly(Attainment.SOLVED, 2);
  }

  static List<Consumer<Learner>> waysToSeeTheAnswer() {
    return List.of(
        one -> one.lesson.toggleExplanation(),
        one -> one.playback.toEnd(),
        one -> one.question.reveal());
  }

  @ParameterizedTest
  @MethodSource("waysToSeeTheAnswer")
  void anAnswerThatWasSeenEarnsReadAndLaterSolved(Consumer<Learner> seeing) throws IOException {
    seeing.accept(learner);
    assertThat(learner.question.isOpen().getValue()).isFalse();
    learner.lesson.show(LessonViewModel.Page.QUESTION);
    learner.answer.choose(RIGHT);
    assertThat(learner.question.attainment()).isEqualTo(Attainment.READ);
    learner.lesson.toggleRead();
    restart();
    learner.answer.choose(RIGHT);
    assertThat(stored().attainment()).isEqualTo(Attainment.SOLVED);
  }

  @Test
  void anAnswerUnderOtherSettingsOrOnAnEditedProgramEarnsRead() throws IOException {
    learner.run.switchModuleSystem();
    learner.answer.choose(RIGHT);
    learner.open(CHOICE);
    learner.document.textProperty().set(CHOICE.program().text() + "// mine");
    learner.answer.choose(RIGHT);
    assertThat(stored())
        .extracting(LessonResult::attainment, LessonResult::tries)
        .containsExactly(Attainment.READ, 0);
  }

  @Test
  void aTryInAnotherWindowCounts() throws IOException {
    try (Learner other = new Learner(state)) {
      other.open(CHOICE);
      other.answer.choose(WRONG);
    }
    learner.answer.choose(RIGHT);
    assertThat(stored().attainment()).isEqualTo(Attainment.SOLVED);
  }

  @Test
  void aResultThatCouldNotBeWrittenGoesWithTheNext() throws IOException {
    Path obstacle = Files.createDirectory(state.resolve("lessons.lock"));
    learner.answer.choose(RIGHT);
    learner.await(() -> learner.notices.warnings.size() >= 1);
    Files.delete(obstacle);
    learner.course.refresh();
    assertThat(stored().attainment()).isEqualTo(Attainment.FIRST_TRY);
  }

  @Test
  void practiceIsNotKept() {
    learner.open(Lesson.of("practice:1", CHOICE.file()));
    learner.answer.choose(RIGHT);
    learner.course.close();
    assertThat(state.resolve("lessons.properties")).doesNotExist();
  }
}
