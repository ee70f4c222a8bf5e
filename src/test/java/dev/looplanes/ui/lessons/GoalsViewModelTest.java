package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.lessons.GoalCheck;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.trace.Output;
import dev.looplanes.ui.FixedLessons;
import dev.looplanes.ui.run.RunStatus;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoalsViewModelTest {
  private static final Lesson FIX = FixedLessons.named("fix");
  private static final String A = "setImmediate(() => console.log('a'));\n";

  private Learner learner;

  @BeforeEach
  void open(@TempDir Path state) {
    learner = new Learner(state);
    learner.open(FIX);
  }

  @AfterEach
  void close() {
    learner.close();
  }

  private GoalReport report() {
    learner.await(() -> learner.goals.report().getValue() != null);
    return learner.goals.report().getValue();
  }

  private List<String> remarks() {
    GoalReport report = report();
    return report.check().results().stream()
        .map(result -> report.remarkOn(result, learner.words).text())
        .toList();
  }

  private void type(String program) {
    learner.document.textProperty().set(program);
    report();
  }

  @Test
  void aMissNamesItsOrderAndLeadsThere() {
    assertThat(learner.question.isOpen().getValue()).isFalse();
    GoalCheck.Result miss = report().check().results().get(0);
    assertThat(remarks())
        .containsExactly(
            "In order " + (miss.order() + 1) + " of 2: It prints b where a should be.",
            "This holds in all 2 orders.");
    learner.await(() -> learner.races.found().get() != null);
    learner.races.pick(1 - miss.order());
    learner.goals.goTo(miss);
    learner.await(() -> learner.run.status().get() instanceof RunStatus.Done);
    Moment there = learner.playback.moment().get();
    assertThat(there.trace().outputs().get(0))
        .extracting(Output::text, Output::step)
        .containsExactly("b\n", there.index());
  }

  @Test
  void onlyAMissThatIsHandedInCostsTheFirstTry() {
    learner.goals.check();
    type(A + "// thinking");
    assertThat(remarks().get(0)).isEqualTo("The output ends before b.");
    type(A + "setImmediate(() => console.log('b'));");
    assertThat(learner.question.attainment()).isEqualTo(Attainment.FIRST_TRY);

    learner.course.resetProgress();
    learner.open(FIX);
    type(A + "setImmediate(() => console.log('b\\nc'));");
    assertThat(remarks().get(0)).isEqualTo("It goes on to print c.");
    learner.goals.check();
    learner.goals.check();
    type(A + "setImmediate(() => console.log('b'));");
    assertThat(learner.course.bookmarks().get().resultOf(FIX.id()))
        .extracting(LessonResult::attainment, LessonResult::tries)
        .containsExactly(Attainment.SOLVED, 2);
  }

  @Test
  void theSolutionEarnsReadAndTheHintAllButTheFirstTry() {
    learner.lesson.experiment();
    learner.lesson.experiment();
    assertThat(report().check().isSolved()).isTrue();
    assertThat(learner.question.attainment()).isEqualTo(Attainment.READ);

    learner.course.resetProgress();
    learner.open(FIX);
    learner.lesson.experiment();
    type(FIX.experiment().program().text());
    assertThat(learner.question.attainment()).isEqualTo(Attainment.SOLVED);
  }

  @Test
  void neitherLostCodeNorAnUnknownNorOtherSettingsSolveIt() {
    type(FIX.program().text().replace(A, "console.log('a');\n"));
    assertThat(report().check().lost()).containsExactly("setImmediate(");
    type(A + "setImmediate(() => { console.log('b'); setInterval(() => {}, 1000); });");
    assertThat(remarks()).allMatch(remark -> remark.startsWith("Not known"));
    type(A + "setImmediate(");
    assertThat(remarks()).containsOnly("The program has a syntax error.");
    learner.run.argumentsProperty().set("x");
    type(A + "setImmediate(() => console.log('b'));");
    assertThat(report().check().isSolved()).isTrue();
    assertThat(learner.question.attainment()).isEqualTo(Attainment.UNREAD);
  }
}
