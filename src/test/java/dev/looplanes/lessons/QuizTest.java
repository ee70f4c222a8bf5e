package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.narration.Narrator;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuizTest {
  private static final String FIXED =
      """
      setTimeout(function late() { console.log('timeout') }, 50);
      Promise.resolve().then(function soon() { console.log('then') });
      process.nextTick(() => console.log('tick'));
      console.log('a');
      console.log('b');
      """;

  private static List<String> guess(String words) {
    return Stream.of(words.split(" ")).map(word -> word + "\n").toList();
  }

  private static Quiz.Mark mark(String program, List<String> guess) {
    List<String> orders =
        new Simulation()
            .outcomes(new Source("main.js", program), Settings.DEFAULT).all().stream()
                .map(Outcomes.Outcome::stdout)
                .toList();
    return Quiz.of(Runs.run(program)).orElseThrow().mark(guess, orders, 0);
  }

  @Test
  void theCardsAreNeverDealtInTheRightOrder() {
    Quiz quiz = Quiz.of(Runs.run("console.log(1); console.log(2)")).orElseThrow();

    for (int seed = 0; seed < 50; seed++) {
      assertThat(quiz.shuffled(new Random(seed))).isEqualTo(guess("2 1"));
    }
  }

  @Test
  void thereIsNothingToAskOfOneLineHoweverOftenItIsPrinted() {
    assertThat(Quiz.of(Runs.run("console.log(1); console.log(); console.log(1)"))).isEmpty();
  }

  @Test
  void aLongOutputIsAskedAboutFromItsStart() {
    Quiz quiz = Quiz.of(Runs.run("for (let i = 0; i < 25; i++) console.log(i)")).orElseThrow();

    assertThat(quiz.shuffled(new Random(1)))
        .containsExactlyInAnyOrderElementsOf(guess("0 1 2 3 4 5 6 7 8 9"));
    assertThat(quiz.unasked()).isEqualTo(15);
  }

  @Test
  void everyPossibleOrderOfARaceIsRight() {
    String race =
        "setTimeout(() => console.log('t')); setImmediate(() => console.log('i')); process.on('exit', () => console.log('x'))";

    assertThat(mark(race, guess("i t x"))).isEqualTo(new Quiz.Mark(0, 3, true));
    assertThat(mark(race, guess("t i x"))).isEqualTo(new Quiz.Mark(1, 3, true));
    assertThat(mark(race, guess("t x i"))).isEqualTo(new Quiz.Mark(1, 1, false));
  }

  @Test
  void aReadingOfTheClockDoesNotTellOrdersApart() {
    String race =
        "setTimeout(() => console.log('t', performance.now())); setImmediate(() => console.log('i', performance.now()))";
    List<String> other = Quiz.of(Runs.run(race)).orElseThrow().shuffled(new Random(1));

    assertThat(mark(race, other)).isEqualTo(new Quiz.Mark(1, 2, true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a b then tick timeout | Node empties the nextTick queue before | Yours comes from soon, which is still waiting in its queue (microtasks).
          a b tick timeout then | microtasks get their turn | Yours comes from late, whose timer is not due for another
          b a tick then timeout | prints a | Both come from one callback
          """)
  void aMistakeLeadsToTheStepWhereTheRunDeparts(String guessed, String reason, String explanation) {
    Trace trace = Runs.run(FIXED);
    Narrator narrator = new Narrator(Locale.ENGLISH);

    Quiz.Departure departure =
        Quiz.of(trace).orElseThrow().departure(guess(guessed), trace).orElseThrow();

    assertThat(narrator.reason(trace, departure.step()).text()).contains(reason);
    assertThat(
            narrator
                .tooEarly(trace, departure.step(), departure.guessed(), departure.printed())
                .text())
        .contains(explanation);
  }

  @Test
  void aClassIsAskedWheneverSeveralCallbacksWait() {
    Trace trace =
        Runs.run(
            """
            require('fs').readFile(__filename, function read() {});
            setImmediate(function immediate() {});
            process.nextTick(function tick() {});
            """);

    assertThat(Question.allIn(trace))
        .map(
            asked ->
                asked.candidates().stream().map(Task::label).toList()
                    + " "
                    + asked.answer().label())
        .containsExactly("[read, immediate, tick] tick", "[read, immediate] immediate");
  }
}
