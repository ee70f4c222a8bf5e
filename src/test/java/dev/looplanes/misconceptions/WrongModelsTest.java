package dev.looplanes.misconceptions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Course;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrongModelsTest {
  private static final String HELPERS =
      "const log = console.log, say = (x) => () => log(x), p = Promise.resolve(), sleep = (ms) => new Promise((r) => setTimeout(r, ms));\n";

  private static Map<Misconception, List<String>> outputsOf(String program) {
    Source source = new Source("main.js", HELPERS + program);
    Simulation simulator = new Simulation();
    return WrongModels.outputsOf(
        simulator, source, Settings.DEFAULT, simulator.run(source, Settings.DEFAULT));
  }

  private static List<String> writes(String letters) {
    return letters.chars().mapToObj(letter -> (char) letter + "\n").toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      CALLBACKS_RUN_AT_ONCE | ab | setTimeout(say('a'), 0); log('b')
      ONE_QUEUE | cab | setTimeout(say('a'), 0); p.then(say('b')); log('c')
      TIMERS_AS_WRITTEN | ab | setTimeout(say('a'), 50); setTimeout(say('b'), 10)
      EXECUTOR_RUNS_LATER | ba | new Promise(say('a')); log('b')
      ASYNC_STARTS_LATER | ba | (async () => log('a'))(); log('b')
      READY_AWAIT_DOES_NOT_PAUSE | acb | async function f() { await null; log('a'); await sleep(5); log('b') } f(); setImmediate(() => {}); log('c')
      AWAIT_HOLDS_UP_ITS_CALLER | ab | const o = { async f({ ms } = { ms: 5 }) { await sleep(ms); log('a') } }; o.f(); log('b')
      CHAIN_RUNS_TO_ITS_END | eabcd | p.then(say('a')).then(say('b')); p.then(say('c')).then(say('d')); log('e')
      MICROTASKS_AFTER_THE_PHASE | acb | setImmediate(() => { log('a'); p.then(say('b')) }); setImmediate(say('c'))
      TICK_ALWAYS_WINS | cab | p.then(() => process.nextTick(say('a'))); p.then(() => p.then(say('b'))); log('c')
      RETURNED_PROMISE_IS_FREE | cab | p.then(() => Promise.all([]).finally(() => {}) && p).then(say('a')); p.then().then(say('b')); log('c')
      """)
  void eachModelPrintsWhatItsHolderExpects(Misconception model, String expected, String program) {
    assertThat(Diagnosis.of(writes(expected), outputsOf(program))).contains(model);
  }

  @Test
  void aGuessThatNoModelPrintsHasNoDiagnosisAndNorHasTheTruth() {
    Map<Misconception, List<String>> outputs =
        outputsOf("setTimeout(say('a'), 0); p.then(say('b')); log('c')");

    assertThat(outputs)
        .containsOnlyKeys(Misconception.CALLBACKS_RUN_AT_ONCE, Misconception.ONE_QUEUE);
    assertThat(Diagnosis.of(writes("bac"), outputs)).isEmpty();
    assertThat(Diagnosis.of(writes("cba"), outputs)).isEmpty();
  }

  @Test
  void inAModuleATickThatWinsIsTheMisconception() {
    assertThat(
            Diagnosis.of(
                writes("cab"),
                outputsOf("process.nextTick(say('a')); p.then(say('b')); log('c'); await p")))
        .contains(Misconception.TICK_ALWAYS_WINS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "require('events'); require('os').cpus(); setTimeout(say('a')); log('b')",
        "(async () => { for await (const x of 'a') log(x) })(); log('b')",
        "setTimeout(say('a')); log('b'); for (;;",
        "setTimeout(say('a')); log('b'); new Proxy({}, {})",
        "let done; setTimeout(() => { done = 1; log('a') }); log('b'); while (done);",
      })
  void nothingIsClaimedOfAProgramThatTheToyCannotFollow(String program) {
    assertThat(outputsOf(program)).isEmpty();
  }

  @Test
  void everyModelHasItsLesson() {
    assertThat(Course.bundled().lessons().stream().map(lesson -> lesson.id()))
        .containsAll(List.of(Misconception.values()).stream().map(Misconception::lesson).toList());
  }
}
