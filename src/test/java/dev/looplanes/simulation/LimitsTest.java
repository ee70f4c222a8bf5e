package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs in a heap of 512 MB, as all the tests do. */
class LimitsTest {
  private static final Settings EDITING = Settings.DEFAULT.withMaxOps(Settings.EDITING_MAX_OPS);

  private static Ending.LimitReached limitOf(String program, Settings settings) {
    Ending ending = Runs.run(program, settings).ending().orElseThrow();
    assertThat(ending).isInstanceOf(Ending.LimitReached.class);
    return (Ending.LimitReached) ending;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) {}",
        "for (;;) try { throw 1; } catch {} finally { continue; }",
        "(function f() { setImmediate(f); })();",
        "(async () => { for (;;) await 0; })();",
        "/(a+)+$/.test('a'.repeat(60) + '!');",
        "for (const n of (function* () { for (;;) yield; })());",
        "const w = require('worker_threads'); if (w.isMainThread) new w.Worker(__filename); else for (;;);"
      })
  void endlessWorkStops(String program) {
    assertThat(limitOf(program, Settings.DEFAULT.withMaxOps(5_000_000)).limit())
        .isEqualTo(Limit.WORK);
  }

  @Test
  void aQueueThatNeverEmptiesIsNamedWithWhatItStarves() {
    Ending.LimitReached ending =
        limitOf(
            "setTimeout(() => {}); setImmediate(() => {}); (function f() { process.nextTick(f); })();",
            EDITING);

    assertThat(ending.neverEmptied()).isEqualTo(Lane.NEXT_TICK);
    assertThat(ending.starved()).isEqualTo(2);
  }

  @Test
  void endlessPrintingKeepsItsOutput() {
    Trace trace = Runs.run("for (let i = 0; ; i++) console.log(i);");

    assertThat(((Ending.LimitReached) trace.ending().orElseThrow()).limit())
        .isEqualTo(Limit.OUTPUT);
    assertThat(trace.outputs()).hasSize(200_000);
  }

  @Test
  void anIntervalStopsOnlyWhenNothingElseIsLeftToHappen() {
    Ending.LimitReached ending = limitOf("setInterval(() => {}, 1);", EDITING);

    assertThat(ending.limit()).isEqualTo(Limit.ENDLESS_INTERVAL);
    assertThat(ending.amount()).isEqualTo(500);
    assertThat(
            Runs.run("setTimeout(clearInterval, 2000, setInterval(() => {}, 1));", EDITING)
                .ending())
        .contains(new Ending.RanDry(0, 0));
  }

  @Test
  void aServerThatNobodyCallsWaitsForever() {
    Ending.LimitReached ending =
        limitOf("const net = require('net');\nnet.createServer().listen(3000);", EDITING);

    assertThat(ending.limit()).isEqualTo(Limit.WAITING_FOREVER);
    assertThat(ending.span().line()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const a = []; for (let i = 0; ; i++) a.push({ i });",
        "let s = 'x'; for (;;) s += s;",
        "for (;;) process.nextTick(() => {});",
        "let list = null; for (;;) list = [list];",
        "const a = []; for (let i = 0; ; i++) a.push('x'.repeat(1e6) + i);"
      })
  void growthStopsBeforeTheHeapIsFull(String program) {
    assertThat(limitOf(program, Settings.DEFAULT.withMaxOps(Settings.UNLIMITED)).limit())
        .isEqualTo(Limit.MEMORY);
  }

  @Test
  void garbageIsFree() {
    assertThat(
            Runs.stdout(
                Runs.run(
                    "let last; for (let i = 0; i < 300; i++) last = new Array(1e5).fill(i); console.log(last[0]);")))
        .isEqualTo("299\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(function f() { f(); })()",
        "(function f() { [1].map(f); })()",
        "({ get x() { return this.x; } }).x",
        "`${{ toString() { return `${this}`; } }}`",
        "[...(function* g() { yield* g(); })()]",
        "new (class A { a = new A(); })()",
        "Math.max(...Array(5e5))"
      })
  void deepRecursionIsACatchableRangeError(String recursion) {
    assertThat(
            Runs.stdout(
                Runs.run("try { " + recursion + " } catch (error) { console.log(error.name); }")))
        .isEqualTo("RangeError\n");
  }

  @Test
  void anOversizedOrAbsurdlyNestedSourceIsRefused() {
    assertThat(limitOf("1;".repeat(Source.MAX_LENGTH), EDITING).limit())
        .isEqualTo(Limit.SOURCE_SIZE);
    assertThat(limitOf("[".repeat(100_000), EDITING).limit()).isEqualTo(Limit.SOURCE_NESTING);
  }

  @Test
  void aWorkerThatSpinsCanStillBeTerminated() {
    String program =
        """
        const { Worker, isMainThread } = require('worker_threads');
        while (!isMainThread);
        const worker = new Worker(__filename).on('exit', (code) => console.log('exit', code));
        setTimeout(() => worker.terminate(), 40);
        """;

    assertThat(Runs.stdout(Runs.run(program, EDITING))).isEqualTo("exit 1\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "eval('1')|eval",
        "new Proxy({}, {})|Proxy",
        "with ({}) {}|with",
        "require('child_process')|node:child_process",
        "require('fs').watch|fs.watch"
      })
  void whatIsOutsideTheSubsetIsNamedAndCannotBeCaught(String use, String feature) {
    Ending ending = Runs.run("try {\n" + use + "\n} catch {}").ending().orElseThrow();

    assertThat(((Ending.Unsupported) ending).feature()).contains(feature);
    assertThat(ending.span().line()).isEqualTo(2);
  }
}
