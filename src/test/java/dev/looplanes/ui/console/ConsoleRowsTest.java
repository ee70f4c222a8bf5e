package dev.looplanes.ui.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConsoleRowsTest {
  private static Output write(String text) {
    return new Output(Output.Channel.STDOUT, text, Lane.MAIN, 1, 1, 0, 0);
  }

  private static List<String> rows(int columns, String... writes) {
    ConsoleRows rows =
        new ConsoleRows(Stream.of(writes).map(text -> write(text)).toList(), columns);
    return IntStream.range(0, rows.rowsOf(writes.length))
        .mapToObj(i -> rows.row(i).text())
        .toList();
  }

  @Test
  void eachLineOfAWriteIsARow() {
    assertThat(rows(10, "a\n\nb\n", "\n", "", "c")).containsExactly("a", "", "b", "", "", "c");
  }

  @Test
  void aLongLineWrapsAtASpaceIfItCanAndNeverWithinACharacter() {
    assertThat(rows(10, "one two three\n")).containsExactly("one two ", "three");
    assertThat(rows(4, "abcd\n", "abcdef\n")).containsExactly("abcd", "abcd", "ef");
    assertThat(rows(4, "abc😀d\n", "abc😀\n")).containsExactly("abc", "😀d", "abc", "😀");
  }

  @Test
  void aHugeWriteSaysHowMuchIsLeftOut() {
    ConsoleRows rows = new ConsoleRows(List.of(write("x".repeat(1_000_000)), write("next")), 10);
    assertThat(rows.rowsOf(2)).isEqualTo(1001);
    assertThat(rows.row(999).omitted()).isEqualTo(1_000_000 - 9990);
    assertThat(rows.row(1000).text()).isEqualTo("next");
  }
}
