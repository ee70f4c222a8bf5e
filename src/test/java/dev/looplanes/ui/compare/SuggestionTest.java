package dev.looplanes.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Environment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionTest {
  private static final String LOG = "const log = (text) => () => console.log(text); ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "setTimeout(log('t')); setImmediate(log('i')) | NODE | ORDERS",
        "process.nextTick(log('t')); queueMicrotask(log('m')) | NODE | MODULE_SYSTEMS",
        "for (const n of 'ab') setImmediate(() => { log(n)(); process.nextTick(log('t')); }) | NODE | RUNTIMES",
        "require('node:fs'); process.nextTick(log('t')); queueMicrotask(log('m')) | NODE | RUNTIMES",
        "log('same')() | NODE | MODULE_SYSTEMS",
        "log('same')() | NODE_10 | RUNTIMES",
        "log('unfinished' | NODE | MODULE_SYSTEMS"
      })
  void whatTellsMostIsCompared(String program, Environment runtime, CompareBy axis) {
    assertThat(suggestionFor(program, runtime).axis()).isEqualTo(axis);
  }

  @Test
  void aRuntimeOnWhichTheProgramMerelyBreaksIsPassedOver() {
    assertThat(suggestionFor("log(structuredClone('newer'))()", Environment.NODE).otherRuntime())
        .isEqualTo(Environment.NODE_18);
  }

  private static Suggestion suggestionFor(String program, Environment runtime) {
    return Suggestion.of(
        new Simulation(),
        new Source("main.js", LOG + program),
        Settings.DEFAULT.withRuntime(runtime),
        null);
  }
}
