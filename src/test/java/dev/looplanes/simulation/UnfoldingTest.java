package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.OpenedFold;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnfoldingTest {
  private static final String JOBS =
      """
      const sleep = ms => new Promise(r => setTimeout(r, ms));
      async function work(i) { await sleep(100); console.log('job', i); }
      function next(i) { if (i < 20) work(i).then(function after() { next(i + 1); }); }
      next(0);
      """;

  private static final String MILLION =
      """
      let sum = 0;
      for (let i = 0; i < 1e6; i++) {
        sum += i;
      }
      console.log(sum);
      """;

  private static Trace run(String program, List<Unfolding> opened) {
    return Runs.run(program, Settings.DEFAULT.withUnfoldings(opened));
  }

  private static List<Event.Folded> folds(Trace trace) {
    return Runs.events(trace, Event.Folded.class);
  }

  private static List<String> course(Trace trace) {
    Step last = trace.steps().get(trace.steps().size() - 1);
    return Stream.concat(
            trace.outputs().stream().map(output -> output.number() + " " + output.text()),
            Stream.of(last.event() + " at " + last.state().at()))
        .toList();
  }

  /** Each statement's runs, whether they have steps or lie in folds. */
  private static Map<Span, Long> visits(Trace trace) {
    Map<Span, Long> counts = new HashMap<>();
    trace
        .steps()
        .forEach(step -> step.statements().forEach(span -> counts.merge(span, 1L, Long::sum)));
    folds(trace)
        .forEach(
            fold ->
                fold.visits()
                    .forEach(held -> counts.merge(held.statement(), held.count(), Long::sum)));
    return counts;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        JOBS,
        "for (let i = 0; i < 300; i++) { console.log(i); } console.log('done')",
        "const down = (n) => n === 0 ? 0 : 1 + down(n - 1); console.log(down(300))",
        "Array.from({length: 600}, (_, i) => i).forEach(console.log)",
        "const p = new Promise(() => {}); Promise.all(Array(90).fill(p)); for (let i = 0; i < 60; i++) p.then(Number)",
        "const end = Date.now() + 2; while (Date.now() < end); console.log('late')",
        "let n = 0; setImmediate(function again() { for (let i = 0; i < 400; i++) n++; if (n < 4000) setImmediate(again); else console.log(n) })",
        "const fs = require('fs'); let n = 0; (function again() { if (n++ < 40) fs.stat(__filename, again); })()",
        "process.on('uncaughtException', () => {}); for (let i = 0; i < 30; i++) setTimeout(() => { throw i }, i)",
        "(async () => { for (let i = 0; i < 150; i++) { await null; console.log(i) } })()"
      })
  void everyFoldOpensInTurnAndNothingElseChanges(String program) {
    Trace plain = run(program, List.of());
    assertThat(folds(plain)).isNotEmpty();
    List<Unfolding> opened = new ArrayList<>();
    Trace trace = plain;
    while (!folds(trace).isEmpty()) {
      // The last first, whose name must then survive the opening of those before it.
      Event.Folded fold = folds(trace).get(folds(trace).size() - 1);
      int index = trace.steps().stream().map(Step::event).toList().lastIndexOf(fold);
      assertThat(opened).doesNotContain(fold.opening());
      opened.add(fold.opening());
      Trace longer = run(program, opened);

      // A callback that began within the fold now has its start where it really was.
      int kept = trace.steps().get(index - 1).event() instanceof Event.Started ? index - 1 : index;
      assertThat(longer.steps().subList(0, kept)).isEqualTo(trace.steps().subList(0, kept));
      assertThat(longer.steps().size() - trace.steps().size())
          .isLessThan(2 * Unfolding.USUAL_STEPS);
      assertThat(course(longer)).isEqualTo(course(plain));
      assertThat(visits(longer)).isEqualTo(visits(plain));
      trace = longer;
    }
    assertThat(Runs.events(trace, Event.Printed.class)).hasSameSizeAs(plain.outputs());
  }

  @Test
  void aMillionRoundsOpenAFewHundredStepsAtATime() {
    Trace plain = run(MILLION, List.of());
    Event.Folded whole = folds(plain).get(0);
    Trace opened = run(MILLION, List.of(whole.opening()));

    assertThat(opened.steps().size() - plain.steps().size())
        .isBetween(Unfolding.USUAL_STEPS, Unfolding.USUAL_STEPS + 1);
    assertThat(folds(opened))
        .singleElement()
        .extracting(Event.Folded::count)
        .matches(rest -> Math.abs(whole.count() - rest - Unfolding.USUAL_STEPS / 2) <= 1);
    OpenedFold where = opened.openedFolds().get(0);
    assertThat(plain.steps().get(where.first()).event()).isEqualTo(whole);
    assertThat(opened.steps().get(where.last()).event()).isEqualTo(folds(opened).get(0));
  }

  @Test
  void aFoldOpensAtAnyVisitOfAStatement() {
    Span body = run(MILLION, List.of()).statements().all().get(3);
    Unfolding.Start visit = new Unfolding.AtVisit(body, 500_001);
    Trace trace = run(MILLION, List.of(new Unfolding(visit)));

    Step first = trace.steps().get(trace.openedFolds().get(0).starts().get(visit));
    assertThat(first.span()).isEqualTo(body);
    assertThat(first.state().variables()).contains(new Variable("i", "500000"));
    assertThat(folds(trace)).hasSize(2);
    assertThat(visits(trace)).containsEntry(body, 1_000_000L);
  }

  @Test
  void aRunThatUsesUpItsBudgetStopsAtTheSamePlace() {
    String endless =
        "let text = 'a', n = 0; for (;;) { n++; if (n % 5000 === 0) console.log(text, n); }";
    Settings brief = Settings.DEFAULT.withMaxOps(2_000_000);
    Trace plain = Runs.run(endless, brief);
    List<Unfolding> all = folds(plain).stream().map(Event.Folded::opening).toList();

    assertThat(course(Runs.run(endless, brief.withUnfoldings(all)))).isEqualTo(course(plain));
  }
}
