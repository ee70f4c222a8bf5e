package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LongRunsTest {
  private static final long MILLISECOND = 1_000_000;

  private static Step startOfTimer(Trace trace) {
    return trace.steps().stream()
        .filter(
            step ->
                step.event() instanceof Event.Started started
                    && started.task().lane() == Lane.TIMERS)
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "process.nextTick(spin), 500",
    "Promise.resolve().then(spin), 100",
    "n % 2 ? process.nextTick(spin) : queueMicrotask(spin), 100"
  })
  void aChainFoldsAndTheStarvedTimerIsShownWaiting(String again, long millis) {
    Trace trace =
        Runs.run(
            """
        let n = 0;
        const start = Date.now();
        setTimeout(() => console.log(n > %d), 0);
        (function spin() { n++; if (Date.now() - start < %d) %s; })();
        """
                .formatted(1000 * millis, millis, again));
    Step fold =
        trace.steps().stream()
            .filter(step -> step.event() instanceof Event.Folded)
            .findFirst()
            .orElseThrow();
    Step timer = startOfTimer(trace);

    assertThat(Runs.stdout(trace)).isEqualTo("true\n");
    assertThat(trace.steps()).hasSizeLessThan(300);
    assertThat(((Event.Folded) fold.event()).count()).isGreaterThan(1000 * millis);
    assertThat(fold.state().backlog().in(Lane.TIMERS).total()).isOne();
    assertThat(timer.state().at() - timer.state().running().timing().dueAt())
        .isBetween((millis - 2) * MILLISECOND, (millis + 2) * MILLISECOND);
  }

  @Test
  void everyCallbackIsEitherAStepOrCountedInAFold() {
    Trace trace =
        Runs.run(
            "let n = 0; (function spin() { if (++n < 5000) setImmediate(spin); else console.log('end'); })();");
    long folded =
        Runs.events(trace, Event.Folded.class).stream().mapToLong(Event.Folded::count).sum();

    assertThat(folded + Runs.events(trace, Event.Started.class).size()).isEqualTo(5000);
    assertThat(Runs.events(trace, Event.Printed.class)).as("new code ends a fold").hasSize(1);
  }

  @Test
  void tenCallbacksThatPrintAreShownWholeAndSilentOnesFoldSooner() {
    String loop = "for (let i = 0; i < 10; i++) setTimeout(() => %s);";

    assertThat(Runs.events(Runs.run(loop.formatted("console.log(i)")), Event.Folded.class))
        .isEmpty();
    assertThat(Runs.events(Runs.run(loop.formatted("i")), Event.Folded.class))
        .extracting(Event.Folded::count)
        .containsExactly(5L);
  }

  @Test
  void twoMillionAwaitsFinish() {
    Trace trace =
        Runs.run(
            "(async () => { let n = 0; for (let i = 0; i < 2e6; i++) n += await 1; console.log(n); })();");

    assertThat(Runs.stdout(trace)).isEqualTo("2000000\n");
    assertThat(trace.steps()).hasSizeLessThan(200);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (Date.now() - start < 5000) {}",
        "let now; do { now = Date.now(); } while (now - start < 5000);",
        "let n = 0; const ms = () => Date.now() - start; for (;;) { n++; if (ms() >= 5000) break; }"
      })
  void aBusyWaitTakesLittleWorkAndOvershootsByAtMostOnePercent(String wait) {
    Trace trace =
        Runs.run(
            "const start = Date.now(); " + wait + " console.log(Date.now() - start);",
            Settings.DEFAULT.withMaxOps(1_000_000));

    assertThat(Integer.parseInt(Runs.stdout(trace).strip())).isBetween(5000, 5050);
  }

  @Test
  void aCountedLoopThatReadsTheClockIsNotHurried() {
    assertThat(
            Runs.stdout(
                Runs.run(
                    "const start = Date.now(); for (let i = 0; i < 1e5; i++) Date.now(); console.log(Date.now() - start < 20);")))
        .isEqualTo("true\n");
  }

  @Test
  void anEmptyCountedLoopIsChargedInOneGo() {
    Trace trace =
        Runs.run(
            "const start = Date.now(); for (var i = 0; i < 1e9; i++) {} console.log(i, Date.now() - start);",
            Settings.DEFAULT.withMaxOps(1_000_000));

    assertThat(Runs.stdout(trace)).isEqualTo("1000000000 600\n");
  }

  @Test
  void aLoopWithinOneCallbackFolds() {
    Trace trace =
        Runs.run(
            "let sum = 0;\nfor (let i = 0; i < 1000; i++) sum += i;\nconsole.log(sum);\nArray(500).fill(1).forEach(console.log);");

    assertThat(trace.steps()).hasSizeLessThan(100);
    List<Event.Folded> folds = Runs.events(trace, Event.Folded.class);
    assertThat(folds).hasSize(2);
    assertThat(folds.get(0).count()).isBetween(980L, 990L);
    assertThat(folds.get(1).count() + Runs.events(trace, Event.Printed.class).size())
        .isEqualTo(501);
    assertThat(trace.outputs()).hasSize(501);
  }

  @Test
  void theFirstStepsArePublishedWhileTheRunGoesOn() {
    List<Progress> reports = new ArrayList<>();
    Trace whole =
        new Simulation()
            .run(
                new Source("main.js", "console.log(1); while (true) {}"),
                Settings.DEFAULT.withMaxOps(25_000_000),
                reports::add);

    assertThat(reports)
        .hasSize(2)
        .allSatisfy(
            report -> {
              assertThat(report.soFar().ending()).isEmpty();
              assertThat(whole.steps()).startsWith(report.soFar().steps().toArray(Step[]::new));
            });
  }

  @Test
  void anInterruptCancels() {
    Thread caller = Thread.currentThread();
    Trace trace =
        new Simulation()
            .run(
                new Source("main.js", "while (true) {}"),
                Settings.DEFAULT.withMaxOps(Settings.UNLIMITED),
                report -> caller.interrupt());

    assertThat(Thread.interrupted()).isTrue();
    assertThat(trace.ending()).contains(new Ending.Cancelled());
  }
}
