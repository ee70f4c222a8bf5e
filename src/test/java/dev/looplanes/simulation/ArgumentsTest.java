package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ArgumentsTest {
  @Test
  void quotesGroupWordsAndALoneQuoteIsText() {
    assertThat(Arguments.split("  a \"b c\" --name='d e' \"\" it's"))
        .containsExactly("a", "b c", "--name=d e", "", "it's");
    assertThat(Arguments.split(" ")).isEmpty();
  }
}
