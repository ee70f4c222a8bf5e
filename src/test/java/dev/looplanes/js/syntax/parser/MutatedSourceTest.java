package dev.looplanes.js.syntax.parser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import java.io.IOException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MutatedSourceTest {
  /** A recorded source with a stretch replaced by the start of another and by odd characters. */
  @Provide
  Arbitrary<String> mutated() throws IOException {
    Arbitrary<String> sources = Arbitraries.of(ParseResult.recorded()).map(ParseResult::text);
    Arbitrary<Integer> lengths = Arbitraries.integers().between(0, 40);
    Arbitrary<String> noise =
        Arbitraries.strings().withChars("(){}[]`'\\/*$#.,=>0u\n“\u200b\ud83d").ofMaxLength(2);
    return Combinators.combine(sources, lengths, lengths, sources, lengths, noise)
        .as(
            (text, kept, cut, other, taken, odd) ->
                start(text, kept)
                    + start(other, taken)
                    + odd
                    + text.substring(start(text, kept + cut).length()));
  }

  private static String start(String text, int length) {
    return text.substring(0, Math.min(length, text.length()));
  }

  @Property(tries = 3000, seed = "1")
  void givesATreeOrALocatedError(
      @ForAll("mutated") String text, @ForAll ModuleSystem moduleSystem) {
    Source source = new Source("main.js", text);
    try {
      assertNested(Parser.parse(source, moduleSystem));
    } catch (SyntaxException fault) {
      Span span = fault.span();
      assertThat(span.end()).isBetween(span.start(), text.length());
      assertThat(span.line()).isEqualTo((start(text, span.start()) + ".").lines().count());
    }
  }

  private static void assertNested(Node parent) {
    for (Node child : Parsing.childrenOf(parent)) {
      assertThat(child.span().start()).isBetween(parent.span().start(), child.span().end());
      assertThat(child.span().end()).isLessThanOrEqualTo(parent.span().end());
      assertNested(child);
    }
  }

  @Property(tries = 3000, seed = "2")
  void isColouredInOrderWithoutOverlap(@ForAll("mutated") String text) {
    int end = 0;
    for (Highlight highlight : Highlighter.highlight(text)) {
      assertThat(highlight.start()).isBetween(end, highlight.end() - 1);
      end = highlight.end();
    }
    assertThat(end).isLessThanOrEqualTo(text.length());
  }
}
