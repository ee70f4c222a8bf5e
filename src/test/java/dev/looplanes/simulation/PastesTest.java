package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Hint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Code as it comes from a web page, a console or a word processor. A tilde ends a line. */
class PastesTest {
  private static Hint hintFor(String program) {
    return Runs.run(program).ending().orElseThrow().hint();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '^',
      textBlock =
          """
          TYPOGRAPHIC_SIGN    ¦ let n=2; console.log(n – 1, '–');                     ¦ 1 –
          TYPOGRAPHIC_SIGN    ¦ let n = 3; n—; console.log(…[n × 2], n ≤ 2)；          ¦ 4 true
          TYPOGRAPHIC_SIGN    ¦ setTimeout(() ⇒ console.log(/–/.test('–')));          ¦ true
          HTML_ENTITY         ¦ setTimeout(() =&gt; console.log('a &amp;lt; b'));     ¦ a &lt; b
          HTML_ENTITY         ¦ console.log(&quot;a&quot;, &#39;b&#x27;);             ¦ a b
          HTML_ENTITY         ¦ const less = 1 &lt; 2;~console.log(less);             ¦ true
          INVISIBLE_CHARACTER ¦ con\u200Csole.log('a');                               ¦ a
          INVISIBLE_CHARACTER ¦ console.l\u200Dog('a\u200Db'.length);                 ¦ 3
          INVISIBLE_CHARACTER ¦ con\u200Cst a = 1; console.log(a);                    ¦ 1
          INVISIBLE_CHARACTER ¦ 1;\033[32mconsole.log('a');\033[0m~                   ¦ a
          LINE_NUMBERS        ¦ 1 console.log('a');~2 console.log('b');               ¦ a~b
          LINE_NUMBERS        ¦ 1 console.log('a');                                   ¦ a
          LINE_NUMBERS        ¦ 9. console.log(~10.~11. 12);                          ¦ 12
          LINE_NUMBERS        ¦ 1 | const a = 1;~2 | console.log(a);                  ¦ 1
          LINE_NUMBERS        ¦ 1if (true) {~2  console.log('a');~3}                  ¦ a
          PROMPT              ¦ > console.log('a')~> console.log('b')                 ¦ a~b
          PROMPT              ¦ >console.log('a')~>~>console.log('b')                 ¦ a~b
          PROMPT              ¦ > if (true) {~... console.log('a')~... }~a~undefined  ¦ a
          PROMPT              ¦ > if (true) {~  console.log('a')~}~a~< undefined      ¦ a
          PROMPT              ¦ $ node~Welcome to Node.js.~> console.log(1)~1~undefined ¦ 1
          PROMPT              ¦ $ cat a.js~console.log('a')                           ¦ a
          HTML_TAG            ¦ <script>~console.log('a');~</script>                  ¦ a
          HTML_TAG            ¦ <script type="module">console.log('<script>');</script> ¦ <script>
          HTML_TAG            ¦ <pre><code>console.log('a');</code></pre>             ¦ a
          HTML_TAG            ¦ console.log('a');~</script>                           ¦ a
          PAGE_LABEL          ¦ javascript~Copy code~console.log('a');                ¦ a
          PAGE_LABEL          ¦ js~console.log('a');                                  ¦ a
          """)
  void theCauseIsNamedAndTheFixMakesItRun(Hint.Kind kind, String pasted, String printed) {
    String program = pasted.replace('~', '\n');
    Hint hint = hintFor(program);

    assertThat(hint.kind()).isEqualTo(kind);
    assertThat(Runs.stdout(Runs.run(hint.applyTo(program))))
        .isEqualTo(printed.replace('~', '\n') + "\n");
  }

  @Test
  void aWholePageIsNamedAndLeftAlone() {
    assertThat(hintFor("<!DOCTYPE html>\n<p>Hi</p>\n<script>1</script>"))
        .isEqualTo(new Hint(Hint.Kind.HTML_TAG, "<!DOCTYPE html>"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 + * 3",
        "1;\nlet let;",
        "const a = '&gt; – <script>'; let let;",
        "const a = 1\n> 0; let let;",
        "const a = <code>1</code>;",
        "throw new Error('👨\u200D👩');",
        "lt;"
      })
  void anOrdinaryErrorIsNotBlamedOnAPaste(String program) {
    assertThat(hintFor(program)).isNull();
  }
}
