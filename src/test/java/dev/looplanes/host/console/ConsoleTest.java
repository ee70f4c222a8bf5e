package dev.looplanes.host.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the recorded cases cannot hold: times, standard error, and where Node 22 and 24 differ. */
class ConsoleTest {
  private static String stderr(String program) {
    return Runs.text(Runs.run(program), Output.Channel.STDERR);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0ms",
    "100, 100ms",
    "1.23456, 1.235ms",
    "1500, 1.500s",
    "61001, 1:01.001 (m:ss.mmm)",
    "3725000, 1:02:05.000 (h:mm:ss.mmm)"
  })
  void writesDurations(double millis, String expected) {
    assertThat(Elapsed.format(millis)).isEqualTo(expected);
  }

  @Test
  void timesOnTheSimulatedClock() {
    String program =
        "console.time(); setTimeout(() => { console.timeLog(undefined, 1); console.timeEnd() }, 1500)";
    assertThat(Runs.stdout(Runs.run(program)))
        .matches("default: 1\\.50\\ds 1\ndefault: 1\\.50\\ds\n");
  }

  @Test
  void warnsOfMisusedLabels() {
    assertThat(
            stderr(
                "console.time('a'); console.time('a'); console.timeEnd('b'); console.countReset('c')"))
        .containsSubsequence(
            "Label 'a' already exists for console.time()",
            "No such label 'b' for console.timeEnd()",
            "Count for 'c' does not exist");
  }

  @Test
  void indentsStandardErrorInAGroup() {
    assertThat(stderr("console.group(); console.warn('a\\nb'); console.assert(false)"))
        .isEqualTo("  a\n  b\n  Assertion failed\n");
  }

  @Test
  void tracesTheCaller() {
    assertThat(stderr("function f() { console.trace('%d', 1) } f()"))
        .startsWith("Trace: 1\n    at f (");
  }

  @Test
  void writesSymbolKeysWithoutBrackets() {
    assertThat(Runs.stdout(Runs.run("console.log({ [Symbol('a')]: 1 })")))
        .isEqualTo("{ Symbol(a): 1 }\n");
  }

  @Test
  void stopsAnOutputThatDoublesAtEachLevel() {
    String program =
        """
        let tree = 1;
        for (let i = 0; i < 60; i++) tree = [tree, tree];
        console.log('before');
        console.dir(tree, { depth: null });
        console.log('after');
        """;
    assertThat(Runs.stdout(Runs.run(program, Settings.DEFAULT.withMaxOps(1_000_000))))
        .isEqualTo("before\n");
  }
}
