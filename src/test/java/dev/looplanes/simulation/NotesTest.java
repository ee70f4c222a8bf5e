package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A difference from the real runtime is noted or refused on the run that it affects, only. */
class NotesTest {
  private static Trace run(Environment runtime, String program) {
    return Runs.run(program, Settings.DEFAULT.withRuntime(runtime));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          NODE    | MADE_UP_REPLY     | fetch('https://a.example'); fetch('https://b.example')
          NODE    | MADE_UP_REPLY     | require('https').get('https://a.example', (r) => r.resume())
          BROWSER | MADE_UP_REPLY     | fetch('/a')
          NODE    | STACK_TRACE       | console.error(new Error('e'))
          NODE    | STACK_TRACE       | process.stdout.write(new Error('e').stack)
          NODE    | MISSING_FIELDS    | console.log({ timer: setTimeout(() => {}) })
          NODE    | MISSING_FIELDS    | console.log(new (require('stream').Readable)())
          NODE    | MISSING_FIELDS    | console.log(process.versions)
          NODE    | IMPORT_MICROTASKS | import('os'); (async () => { for (let i = 0; i < 12; i++) await i; })()
          BROWSER | STYLE_AS_GIVEN    | const { style } = document.body; style.color = '#f00'; style.color
          BROWSER | STYLE_AS_GIVEN    | const { style } = document.body; style.width = 100; style.cssText
          """)
  void aDifferenceIsNotedOnceWithItsLine(Environment runtime, Note.Kind kind, String program) {
    Trace trace = run(runtime, "\n" + program);

    assertThat(trace.ending().orElseThrow().status()).isZero();
    assertThat(trace.notes())
        .extracting(Note::kind, note -> note.span().line())
        .containsExactly(tuple(kind, 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          NODE    | console.log(new Error('e').message, '    at home')
          NODE    | console.log(new (require('events'))(), new URL('http://a/'), Buffer.from('a'))
          NODE    | console.log([1], new Map(), /a/, Promise.resolve(), Math.max, new Date(0))
          NODE    | console.log([[[setTimeout(() => {})]]])
          NODE    | import('os'); import('fs'); Promise.resolve().then(() => {}).then(() => {})
          BROWSER | const { style } = document.body; style.color = '#f00'; style.color = '#0f0'
          BROWSER | const { style } = document.body; style.width = '5px'; console.log(style.width)
          """)
  void aRunThatMeetsNoDifferenceHasNoNote(Environment runtime, String program) {
    Trace trace = run(runtime, program);

    assertThat(trace.ending().orElseThrow().status()).isZero();
    assertThat(trace.notes()).isEmpty();
  }

  @Test
  void aWorkersNoteIsOnTheMainTrace() {
    String program =
        "new (require('worker_threads').Worker)('console.log(process.versions)', { eval: true })";

    assertThat(Runs.run(program).notes())
        .extracting(Note::kind, Note::span)
        .containsExactly(tuple(Note.Kind.MISSING_FIELDS, null));
  }
}
