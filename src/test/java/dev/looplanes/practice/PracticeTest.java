package dev.looplanes.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.practice.Mastery.Standing;
import dev.looplanes.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dseeds=100} tries more learners. */
class PracticeTest {
  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 1));
  }

  private static List<Misconception> diagnosed(Mastery mastery) {
    return Stream.of(Misconception.values())
        .filter(rule -> mastery.of(rule).standing() == Standing.DIAGNOSED)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aLearnerWhoHoldsAWrongModelIsDiagnosedWithinFivePuzzles(long seed) {
    for (Misconception held : Misconception.values()) {
      Dealer dealer = new Dealer(new Simulation(), seed);
      Mastery mastery = Mastery.NONE;
      while (mastery.answered() < 5 && diagnosed(mastery).isEmpty()) {
        Puzzle puzzle = dealer.deal(mastery.wish());
        mastery = mastery.after(puzzle, puzzle.wrongAnswers().getOrDefault(held, puzzle.answer()));
      }

      assertThat(diagnosed(mastery)).containsExactly(held);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aLearnerWhoAnswersRightlyIsNeverDiagnosedAndGetsHarderPuzzles(long seed) {
    Dealer dealer = new Dealer(new Simulation(), seed);
    Mastery mastery = Mastery.NONE;
    List<Puzzle> puzzles = new ArrayList<>();
    while (mastery.answered() < 20) {
      Puzzle puzzle = dealer.deal(mastery.wish());
      puzzles.add(puzzle);
      mastery = mastery.after(puzzle, puzzle.answer());

      assertThat(diagnosed(mastery)).isEmpty();
      assertThat(puzzle.program().lines())
          .hasSizeLessThanOrEqualTo(14)
          .allMatch(line -> line.length() <= 48);
      assertThat(puzzle.wrongAnswers().get(puzzle.target()))
          .isNotEqualTo(puzzle.answer())
          .containsExactlyInAnyOrderElementsOf(puzzle.answer());
    }

    assertThat(puzzles).map(Puzzle::program).doesNotHaveDuplicates();
    assertThat(
            puzzles.stream()
                .skip(10)
                .mapToInt(puzzle -> puzzle.answer().size())
                .average()
                .orElseThrow())
        .isGreaterThan(puzzles.get(0).answer().size() + 1);
    assertThat(mastery.rules())
        .hasSize(Misconception.values().length)
        .allSatisfy((rule, evidence) -> assertThat(evidence.standing()).isEqualTo(Standing.SECURE));
  }

  @Test
  void aMissThatNoModelExplainsIsNoDiagnosisAndComesBackAfterAPause() {
    Misconception target = Misconception.ONE_QUEUE;
    Puzzle puzzle =
        new Puzzle("", List.of("a", "b", "c"), target, Map.of(target, List.of("b", "a", "c")));
    Mastery missed = Mastery.NONE.after(puzzle, List.of("c", "b", "a"));
    Puzzle other = new Puzzle("", List.of("a"), Misconception.TICK_ALWAYS_WINS, Map.of());

    assertThat(missed.of(target).standing()).isEqualTo(Standing.MISSED);
    assertThat(missed.wish().models()).doesNotContain(target);
    assertThat(missed.after(other, other.answer()).wish().models()).startsWith(target);
    assertThat(missed.after(puzzle, puzzle.answer()).weakest()).contains(target);
  }

  @Test
  void aPuzzleIsALessonInBothLanguages() {
    Puzzle puzzle =
        new Dealer(new Simulation(), 1)
            .deal(new Wish(List.of(Misconception.EXECUTOR_RUNS_LATER), 0, Level.FIRST));
    Lesson lesson = puzzle.asLesson(7);

    assertThat(lesson.mistakes()).isEmpty();
    assertThat(lesson.program().text()).isEqualTo(puzzle.program());
    assertThat(lesson.exercise()).isEqualTo(new Exercise.Ordering());
    assertThat(lesson.title().in(Locale.forLanguageTag("vi"))).isEqualTo("Câu đố 7");
    assertThat(lesson.explanation().in(Locale.ENGLISH)).contains("`new Promise` runs at once");
  }
}
