package dev.looplanes.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.simulation.RecordedCase;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NarratorTest {
  private Narrator narrator = new Narrator(Locale.ENGLISH);

  private List<String> reasons(Trace trace) {
    return IntStream.range(0, trace.steps().size())
        .mapToObj(step -> narrator.reason(trace, step).text())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"core", "io", "browser", "projects"})
  void everyStepOfEveryCaseGetsOneShortSentence(String folder) {
    List<Trace> traces = RecordedCase.in(folder).stream().map(RecordedCase::run).toList();
    for (Locale language : List.of(Locale.ENGLISH, Locale.forLanguageTag("vi"))) {
      narrator = new Narrator(language);
      for (Trace trace : traces) {
        assertThat(reasons(trace))
            .as("%s in %s", trace.source(), language)
            .allSatisfy(
                reason ->
                    assertThat(reason)
                        .hasSizeLessThanOrEqualTo(Narrator.LONGEST_REASON)
                        .endsWith(".")
                        .doesNotContain("\n"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          setTimeout(function a() {}, 0) | Node turns a delay of 0 into 1 ms: a waits
          setTimeout(function a() {}, 2 ** 31) | 2147483648 does not fit into 32 bits
          setTimeout(function a() {}, 100) | poll sleeps for 99 ms, until a is due
          setTimeout(function a() {}, 100) | but a is not due for another 99 ms
          setTimeout(function a() {}, 5); const t = Date.now(); while (Date.now() - t < 50); | a runs 45 ms late
          setTimeout(function a() {}); setImmediate(function b() {}) | so in this run b goes first
          setTimeout(() => { setTimeout(function a() {}); setImmediate(function b() {}) }, 9) | reaches timers only afterwards, so b runs before a
          process.nextTick(function a() {}); queueMicrotask(function b() {}) | so a runs and b waits
          process.nextTick(function a() {}); queueMicrotask(function b() {}); export {} | itself a microtask and that queue is emptied first, so b runs before a
          setImmediate(function a() {}) | does not sleep, because a is waiting in the check phase
          setTimeout(function a() {}); let n = 0; (function t() { if (n++ < 1e4) process.nextTick(t) })() | so a starves meanwhile
          require('fs').promises.stat(__filename) | result of fs.promises.stat, so Node settles its promise
          (async function a() { await new Promise(() => {}) })() | a promise keeps nothing alive
          setTimeout(() => {}, 9).unref() | exits with status 0 without running it
          """)
  void saysWhy(String program, String reason) {
    assertThat(reasons(Runs.run(program))).anyMatch(sentence -> sentence.contains(reason));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          let a; let a; | Syntax error on line 1: a is declared twice in the same scope.
          const a; | a const must be given its value
          f(1, 2)); | this ) comes too early or closes nothing
          function f() { | is opened but never closed
          console.log(“hi”) | is a curly quote
          null.x | on line 1, so the process crashes with status 1.
          require('fs'); export {} | require exists only in CommonJS
          while (true) {} | the code on line 1 was still running
          setTimeout(f); setImmediate(f); function f() { process.nextTick(f) } f() | the nextTick queue never emptied: 2 callbacks were still waiting
          function f() { setImmediate(f) } f() | was still giving the loop more to do
          """)
  void saysHowTheRunEnded(String program, String message) {
    Trace trace = Runs.run(program, Settings.DEFAULT.withMaxOps(2_000_000));

    assertThat(narrator.ending(trace).text()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NODE_10 | setImmediate(function a() { process.nextTick(function t() {}) }); setImmediate(function b() {}) | Node 10 empties only after this whole batch
          NODE_10 | setImmediate(function a() { process.nextTick(function t() {}) }); setImmediate(function b() {}) | a is done, but Node 10 leaves nextTicks
          NODE_10 | setImmediate(function a() { process.nextTick(function t() {}) }); setImmediate(function b() {}) | so b runs while t waits
          NODE_10 | (async function f() { await Promise.resolve() })() | In Node 10, await wraps this value
          NODE_18 | setTimeout(function a() {}, 9) | Iteration 2 opens with the timers phase
          NODE_18 | export {} | Node 18 reads an ES module on the thread pool
          NODE_18 | export {} | as a microtask inside poll
          """)
  void saysWhatAnOlderReleaseDoesDifferently(Environment runtime, String program, String reason) {
    ModuleSystem system =
        program.startsWith("export") ? ModuleSystem.ES_MODULE : ModuleSystem.COMMONJS;
    Settings settings = Settings.DEFAULT.withRuntime(runtime).withModuleSystem(system);

    assertThat(reasons(Runs.run(program, settings))).anyMatch(said -> said.contains(reason));
  }

  @Test
  void noMicrotaskIsDeniedWhileOneOfNodesOwnWaits() {
    String program =
        """
        const controller = new AbortController();
        require('timers/promises').setTimeout(300, 0, controller).catch(function stopped() {});
        setTimeout(function cancel() { controller.abort(); }, 100);
        """;

    assertThat(reasons(Runs.run(program)))
        .filteredOn(reason -> reason.startsWith("cancel is done"))
        .singleElement()
        .asString()
        .contains("cannot move yet", "stopped");
  }

  @Test
  void theUsersTextIsOneFragmentOfCodeWhateverItHolds() {
    Trace trace = Runs.run("console.log('a `b` {0}')");

    assertThat(narrator.reason(trace, trace.outputs().get(0).step()).fragments())
        .contains(new Sentence.Fragment("a `b` {0}", true));
  }
}
