package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OutcomesTest {

  private static Outcomes outcomesOf(String program) {
    return new Simulation().outcomes(new Source("main.js", program), Settings.DEFAULT);
  }

  private static Outcomes outcomesOf(RecordedCase recorded) {
    return new Simulation().outcomes(recorded.source(), recorded.settings());
  }

  static List<RecordedCase> races() {
    return Stream.of("races", "verdicts")
        .flatMap(folder -> RecordedCase.in(folder).stream())
        .toList();
  }

  static List<RecordedCase> fixed() {
    return Stream.of("core", "node", "io")
        .flatMap(folder -> RecordedCase.in(folder).stream())
        .toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("races")
  void everyOrderThatRealNodePrintedIsListed(RecordedCase recorded) {
    List<Outcomes.Outcome> listed = outcomesOf(recorded).all();

    assertThat(listed)
        .as("%s", recorded)
        .extracting(outcome -> new RecordedCase.Result(outcome.stdout(), outcome.status()))
        .containsAll(recorded.recorded());
    for (Outcomes.Outcome outcome : listed) {
      Trace played =
          new Simulation().run(recorded.source(), recorded.settings().withOrder(outcome.order()));
      assertThat(Runs.stdout(played)).as("%s", outcome.order()).isEqualTo(outcome.stdout());
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("fixed")
  void aProgramWithNoRaceHasOneOrder(RecordedCase recorded) {
    Verdict verdict = outcomesOf(recorded).verdict();

    assertThat(verdict.isFixed()).as("%s: %s", recorded, verdict).isTrue();
  }

  @Test
  void eachOrderCanBePlayed() {
    String program =
        "setTimeout(() => console.log('a')); setTimeout(() => console.log('b')); setImmediate(() => console.log('i'));";
    Outcomes outcomes = outcomesOf(program);

    assertThat(outcomes.complete()).isTrue();
    assertThat(outcomes.all())
        .extracting(Outcomes.Outcome::stdout)
        .startsWith("i\na\nb\n")
        .containsExactlyInAnyOrder("i\na\nb\n", "a\ni\nb\n", "a\nb\ni\n");
    assertThat(outcomes.all())
        .allSatisfy(
            outcome ->
                assertThat(
                        Runs.stdout(Runs.run(program, Settings.DEFAULT.withOrder(outcome.order()))))
                    .isEqualTo(outcome.stdout()));
  }

  @Test
  void runsThatDifferOnlyInClockReadingsAreOneOrder() {
    assertThat(
            outcomesOf(
                    "const t = performance.now(); console.log('go'); setTimeout(() => console.log(performance.now() - t), 10);")
                .all())
        .hasSize(1);
    assertThat(
            outcomesOf(
                    "for (const ms of [2, 1]) setTimeout(() => console.log(ms, Date.now()), ms);")
                .all())
        .hasSize(2);
  }

  @Test
  void anUnfinishedSearchIsNeverComplete() {
    assertThat(outcomesOf("setInterval(() => {}, 1);").complete()).isFalse();
    assertThat(
            outcomesOf(
                    "let n = 0, fired; setTimeout(() => (fired = n)); (function spin() { if (++n < 15) setImmediate(spin); })(); process.on('exit', () => console.log(fired));")
                .complete())
        .isFalse();
  }
}
