package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Mistake;
import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Trace;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a run says about its release. What each release prints is in the recorded cases. */
class ReleasesTest {
  private static Trace run(Environment runtime, String program) {
    return new Simulation()
        .run(new Source("main.js", program), Settings.DEFAULT.withRuntime(runtime));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          NODE_10 | console.log(new Map([[1, 2]])) | LAYOUT_OF_NODE_24
          NODE_10 | console.log('%s', {}) | LAYOUT_OF_NODE_24
          NODE_10 | console.log({ a: [1, 'b'] }, Promise.resolve(1)) |
          NODE_10 | try { null.x } catch (e) {} | WORDING_OF_NODE_24
          NODE_10 | try { setTimeout(1) } catch (e) {} | WORDING_OF_NODE_24
          NODE_10 | queueMicrotask(() => {}) |
          NODE_10 | Array(11).fill(0).sort((a, b) => a - b) | SORT_OF_NODE_24
          NODE_10 | Array(10).fill(0).sort((a, b) => a - b) |
          NODE_18 | console.table([1]) | LAYOUT_OF_NODE_24
          NODE_18 | console.log(new Map([[1, 2]])); null.x |
          NODE_18 | JSON.parse('{a') | WORDING_OF_NODE_24
          NODE_18 | require('assert').deepEqual([1], [2]) | WORDING_OF_NODE_24
          NODE_18 | new (require('stream').PassThrough)() | STREAMS_OF_NODE_24
          NODE_18 | require('stream').Readable.from([1]).resume() |
          NODE | console.table([1]); new (require('stream').PassThrough)(); JSON.parse('{a') |
          NODE_26 | console.table([1]); new (require('stream').PassThrough)(); JSON.parse('{a') |
          NODE | require('stream').pipeline(['a'], process.stdout, () => {}) | OUTPUT_ENDED
          NODE | require('stream').Readable.from(['a']).pipe(process.stdout) |
          """)
  void onlyARunThatMayDifferGetsANote(Environment runtime, String program, Note.Kind expected) {
    assertThat(run(runtime, program).notes())
        .map(Note::kind)
        .containsExactly(expected == null ? new Note.Kind[0] : new Note.Kind[] {expected});
  }

  @Test
  void node24NamesTheBuiltInThatOnlyNode26Has() {
    assertThat(run(Environment.NODE, "new Map().getOrInsert(1, 2)").ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.Crashed.class,
            crash ->
                assertThat(crash.hint())
                    .isEqualTo(
                        new Hint(Hint.Kind.NEWER_THAN_THE_RUNTIME, "Map.prototype.getOrInsert")));
  }

  @Test
  void aPipelineToDestroyedOutputIsRefused() {
    Trace trace =
        run(
            Environment.NODE,
            "require('stream').pipeline(['a'], process.stdout.destroy(), () => {})");

    assertThat(trace.ending().orElseThrow()).isInstanceOf(Ending.Unsupported.class);
  }

  @Test
  void anIdleServerSleepsForGoodThoughItHasTimeouts() {
    Trace trace =
        run(
            Environment.NODE,
            "require('http').createServer({ connectionsCheckingInterval: 5 }).listen(0)");

    assertThat(trace.ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.LimitReached.class,
            end -> assertThat(end.limit()).isEqualTo(Limit.WAITING_FOREVER));
  }

  @ParameterizedTest
  @EnumSource
  void aLessonWithAnUnknownRuntimeIsToldOf(Environment runtime) {
    for (Locale language : new Locale[] {Locale.ENGLISH, Locale.forLanguageTag("vi")}) {
      assertThat(new Narrator(language).mistake(Mistake.Kind.UNKNOWN_RUNTIME, "a.js", 1, "deno"))
          .containsPattern("\\b" + runtime.id() + "\\b");
    }
  }
}
