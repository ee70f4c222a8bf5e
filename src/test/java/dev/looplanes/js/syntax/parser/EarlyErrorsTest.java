package dev.looplanes.js.syntax.parser;

import static dev.looplanes.js.syntax.parser.Parsing.faultOf;
import static dev.looplanes.js.syntax.parser.Parsing.module;
import static dev.looplanes.js.syntax.parser.Parsing.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EarlyErrorsTest {
  @ParameterizedTest
  @MethodSource("dev.looplanes.js.syntax.parser.ParseResult#recorded")
  void saysWhatNodeSays(ParseResult verdict) {
    Source source = new Source("main.js", verdict.text());
    if (verdict.expected().equals("ok")) {
      assertThat(Parser.parse(source, verdict.moduleSystem()).source()).isEqualTo(source);
      return;
    }
    SyntaxException fault =
        assertThrows(SyntaxException.class, () -> Parser.parse(source, verdict.moduleSystem()));
    String[] expected = verdict.expected().split(" ", 2);
    assertThat(fault).hasMessage(expected[1]);
    // What is left open is located where it opened, on purpose.
    if (!expected[0].equals("?") && fault.kind() != SyntaxException.Kind.UNCLOSED) {
      assertThat(fault.span().line() + ":" + source.columnOf(fault.span())).isEqualTo(expected[0]);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          f(() => { a[1];                   | UNCLOSED                   | 8
          f(a, g(b)                         | UNCLOSED                   | 1
          a = `b${c}d                       | UNCLOSED                   | 4
          a = `b${c                         | UNCLOSED                   | 6
          a /* b                            | UNCLOSED                   | 2
          f(“a”)                            | CURLY_QUOTE                | 2
          f('a’)                            | CURLY_QUOTE                | 2
          f(a\u200b)                        | INVISIBLE_CHARACTER        | 3
          const a\u200b = 1                 | INVISIBLE_CHARACTER        | 7
          ```js⏎f()⏎```                     | MARKDOWN_FENCE             | 0
          f()⏎```                           | MARKDOWN_FENCE             | 4
          import a from 'a'                 | MODULE_SYNTAX              | 0
          export const a = 1                | MODULE_SYNTAX              | 0
          f(import.meta)                    | MODULE_SYNTAX              | 9
          await a                           | TOP_LEVEL_AWAIT            | 0
          f(await a)                        | TOP_LEVEL_AWAIT            | 2
          await []                          | TOP_LEVEL_AWAIT            | 7
          for await (a of b);               | TOP_LEVEL_AWAIT            | 4
          `${await a}`                      | GENERAL                    | 3
          () => { await a }                 | AWAIT_OUTSIDE_ASYNC        | 8
          async () => f(() => await a)      | AWAIT_OUTSIDE_ASYNC        | 20
          const require = 1                 | REDECLARED_MODULE_VARIABLE | 6
          with (a) b                        | UNSUPPORTED                | 0
          with (a) b c                      | GENERAL                    | 11
          for (using a in b);               | GENERAL                    | 5
          switch (a) { case 1: using b = c} | GENERAL                    | 27
          f() = 1                           | UNSUPPORTED                | 0
          """)
  void namesTheCause(String text, SyntaxException.Kind kind, int offset) {
    SyntaxException fault = faultOf(text.replace('⏎', '\n'));
    assertThat(fault.kind()).isEqualTo(kind);
    assertThat(fault.span().start()).isEqualTo(offset);
  }

  @Test
  void namesAwaitInAPlainFunctionOfAModule() {
    assertThat(assertThrows(SyntaxException.class, () -> module("() => await a")).kind())
        .isEqualTo(SyntaxException.Kind.AWAIT_OUTSIDE_ASYNC);
  }

  @Test
  void leavesPastedCharactersAloneInStringsAndComments() {
    assertThat(script("'“\u200b'; // ’\u200b\n/*\n```\n*/").body()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(",
        "[",
        "{",
        "`${",
        "!",
        "a=",
        "a=>",
        "a?b:",
        "a**",
        "a+",
        "a.",
        "new ",
        "if(a)",
        "if(a);else ",
        "function f(){",
        "class A extends ",
        "let[",
        "a()."
      })
  void refusesAbsurdNesting(String piece) {
    String text = piece.equals("let[") ? "let" + "[".repeat(20_000) : piece.repeat(20_000) + "a";
    assertThat(faultOf(text).kind()).isEqualTo(SyntaxException.Kind.NESTED_TOO_DEEPLY);
  }

  @Test
  void acceptsDeepButPlausibleNesting() {
    assertThat(script("f(() => {".repeat(150) + "})".repeat(150)).body()).hasSize(1);
    assertThat(script("(a = ".repeat(390) + "1" + ") => 1".repeat(390)).body()).hasSize(1);
    assertThat(script("a" + " + a".repeat(3000)).body()).hasSize(1);
    assertThat(script("a" + ".then(b)".repeat(1500)).body()).hasSize(1);
  }
}
