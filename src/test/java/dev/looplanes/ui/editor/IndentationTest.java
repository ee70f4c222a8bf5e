package dev.looplanes.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IndentationTest {
  @Test
  void aNewLineKeepsTheMargin() {
    assertThat(Indentation.breakBetween("    a();", ""))
        .isEqualTo(new Indentation.LineBreak("\n    ", ""));
  }

  @Test
  void anOpenBracketGoesDeeperInTheLinesOwnWhitespace() {
    assertThat(Indentation.breakBetween("  if (a) { ", "").beforeCaret()).isEqualTo("\n    ");
    assertThat(Indentation.breakBetween("\tif (a) {", "").beforeCaret()).isEqualTo("\n\t\t");
  }

  @Test
  void aPairOfBracketsOpensOntoThreeLines() {
    assertThat(Indentation.breakBetween("  f(() => {", "});"))
        .isEqualTo(new Indentation.LineBreak("\n    ", "\n  "));
  }

  @Test
  void outdentingRemovesOneLevelAtMost() {
    assertThat(Stream.of("    a", " a", "\t\ta", "a").map(Indentation::outdent))
        .containsExactly("  a", "a", "\ta", "a");
  }
}
