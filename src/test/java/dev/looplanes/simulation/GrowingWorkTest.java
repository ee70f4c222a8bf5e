package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Variable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work that grows with its input counts against the budget, and small data fits the heap. */
class GrowingWorkTest {
  private static final Settings SMALL_BUDGET = Settings.DEFAULT.withMaxOps(5_000_000);

  /** Each makes data of the size N, and then does one thing with it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      let o = {}; for (let i = 0; i < N; i++) o = Object.create(o)   | o.missing
      let o = {}; for (let i = 0; i < N; i++) o = Object.create(o)   | o instanceof Map
      let o = {}; for (let i = 0; i < N; i++) o = { __proto__: o }   | for (const key in o);
      const a = 'x'.repeat(N * 20), b = 'x'.repeat(N * 20)           | a === b
      const a = 'x'.repeat(N * 20), b = 'x'.repeat(N * 20)           | a < b
      const a = 'x'.repeat(N * 20), s = new Set(['x'.repeat(N * 20)]) | s.has(a)
      const a = 'x'.repeat(N * 20)                                   | (a + round)[0]
      const a = '1'.repeat(N)                                        | +a
      const a = 'x'.repeat(N * 20)                                   | try { null[a]; } catch {}
      const a = 'x'.repeat(N)                                        | new Error(a).stack
      const a = ' '.repeat(N)                                        | a.trim()
      const a = []                                                   | a[N * 5] = 1; a.length = 0
      const a = []; a[N * 5] = 1                                     | Object.keys(a)
      const n = 1n << BigInt(N * 64)                                 | -n
      const n = 1n << BigInt(N * 64), m = n + 0n                     | n === m
      const n = 1n << BigInt(N)                                      | `${n}`
      const f = Math.abs.bind(null, ...Array(N))                     | f()
      """)
  void moreDataIsMoreWork(String data, String use) {
    String program = data + "; for (let round = 0; round < 2000; round++) { " + use + " }";
    assertThat(Runs.run("const N = 1; " + program, SMALL_BUDGET).ending())
        .contains(new Ending.RanDry(0, 0));
    assertStopsForWork(Runs.run("const N = 10000; " + program, SMALL_BUDGET));
  }

  private static void assertStopsForWork(Trace trace) {
    assertThat(trace.ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.LimitReached.class, ending -> assertThat(ending.limit()).isEqualTo(Limit.WORK));
  }

  @Test
  void codeOutsideAnyStatementIsCharged() {
    assertStopsForWork(
        Runs.run(
            "for (let i = 0, n = 0; i < 20000; i++" + ", n++".repeat(1000) + ") if (i < 0) break;",
            SMALL_BUDGET));
  }

  @Test
  void whatOnlyProtectsLooplanesTakesNoSimulatedTime() {
    String program =
        "const a = 'x'.repeat(1e5), b = 'x'.repeat(1e5), c = %s; for (let i = 0; i < 100; i++) a === c;";
    assertThat(endOf(program.formatted("b"))).isEqualTo(endOf(program.formatted("a")));
  }

  private static long endOf(String program) {
    List<Step> steps = Runs.run(program).steps();
    return steps.get(steps.size() - 1).state().at();
  }

  /**
   * Keys this long are charged when compared, so comparing each with each would spend the budget.
   */
  @Test
  void keysThatCollideAreFoundInATree() {
    String program =
        """
        let keys = ['x'.repeat(100)];
        for (let i = 0; i < 12; i++) keys = keys.flatMap((key) => [key + 'Aa', key + 'BB']);
        console.log(new Set(keys).size);
        """;
    assertThat(Runs.stdout(Runs.run(program, SMALL_BUDGET))).isEqualTo("4096\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'x'.repeat(3e6).split('').length                    | 3000000
      [...('word ' + ' '.repeat(95)).repeat(5000).matchAll(/word/g)].filter(() => 'x'.repeat(2e4)).length | 5000
      """)
  void smallDataFitsTheHeap(String expression, String printed) {
    assertThat(Runs.stdout(Runs.run("console.log(" + expression + ");"))).isEqualTo(printed + "\n");
  }

  @Test
  void variablesAreShownAmongThousandsOfScopes() {
    String blocks = "{ const other = 0; }\n".repeat(2000);
    Trace trace =
        Runs.run("const outer = 1;\n" + blocks + "{ const inner = 2; console.log(); }\n" + blocks);
    assertThat(trace.steps().get(trace.outputs().get(0).step()).state().variables())
        .containsExactly(new Variable("inner", "2"), new Variable("outer", "1"));
  }

  @Test
  void aRunThatIsCancelledBeforeItIsCompiledSaysSo() {
    Thread.currentThread().interrupt();
    try {
      assertThat(Runs.run("1 + 1;\n".repeat(100_000) + "for (;;);").ending())
          .contains(new Ending.Cancelled());
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
