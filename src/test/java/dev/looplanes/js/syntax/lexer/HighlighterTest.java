package dev.looplanes.js.syntax.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HighlighterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '"',
      textBlock =
          """
          const a = f(1, 'b') // c → KEYWORD:const CALL:f NUMBER:1 STRING:'b' COMMENT:// c
          a / b / 2; c = /d/g → NUMBER:2 REGEX:/d/g
          if (a) /b/.test(c) → KEYWORD:if REGEX:/b/ CALL:test
          `a${ {b: 1} }c` → STRING:`a${ NUMBER:1 STRING:}c`
          p.catch(e).new → CALL:catch
          f = async (a) => await b → CALL:f KEYWORD:async KEYWORD:await
          for (const of of from) get(async) → KEYWORD:for KEYWORD:const KEYWORD:of CALL:get
          a = {default: 1, get b() {}} → NUMBER:1 KEYWORD:get CALL:b
          type A = B; let c: string = d as E → KEYWORD:type KEYWORD:let KEYWORD:string KEYWORD:as
          class A { private b = f<number>(c) } → KEYWORD:class KEYWORD:private CALL:f KEYWORD:number
          let number; for (type of a) b = {c: number} → KEYWORD:let KEYWORD:for KEYWORD:of
          f('a → CALL:f STRING:'a
          }) /* a → COMMENT:/* a
          """)
  void colours(String text, String expected) {
    assertThat(
            Highlighter.highlight(text).stream()
                .map(each -> each.style() + ":" + text.substring(each.start(), each.end()))
                .collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }

  @Test
  void coloursAnyDepthOfNesting() {
    assertThat(Highlighter.highlight("`${".repeat(50_000))).hasSize(50_000);
  }
}
