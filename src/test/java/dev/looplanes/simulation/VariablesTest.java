package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariablesTest {
  /** At the last line that is printed. */
  private static String variables(String program) {
    Trace trace = Runs.run(program);
    Output last = trace.outputs().get(trace.outputs().size() - 1);
    return trace.steps().get(last.step()).state().variables().stream()
        .map(variable -> variable.name() + " = " + variable.value())
        .collect(Collectors.joining("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          const fs = require('fs'); function f() {} let a = 1; console.log(); let b = 2; | a = 1
          let a = 1; { let a = 'inner'; console.log() } | a = 'inner'
          { let gone = 1 } let b = [1, 2]; console.log() | b = [1, 2]
          for (let i = 0; i < 2; i++) setTimeout((n) => console.log(i), 1, null) | n = null; i = 1
          const p = new Promise(() => {}), q = Promise.resolve(7); console.log() | p = Promise {<pending>}; q = Promise {7}
          const o = { x: 1, get y() { throw 1 }, z: {} }; console.log() | o = {x: 1, z: {…}}
          (async function f(k) { const v = await 3; console.log() })(true) | v = 3; k = true
          class C { #n = 1; inc() { this.#n++; console.log(this.#n); } } new C().inc(); | this = C {#n: 2}
          const m = new Map([[1, 2]]), s = new Set(), o = {}; console.log() | m = Map(1) {1 => 2}; s = Set(0) {}; o = {}
          """)
  void aStepHoldsThoseOfTheTopFrame(String program, String shown) {
    assertThat(variables(program)).isEqualTo(shown);
  }
}
