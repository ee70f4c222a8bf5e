package dev.looplanes.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakpointsTest {
  /** The breakpoint is on line 2. Brackets enclose what is replaced, and a slash ends a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a()[]/  b()/c()   | /x()     | 3
          a()/[]  b()/c()   | '  b()/' | 3
          a()/  []b()/c()   | /        | 3
          a()/  b()[]/c()   | /x()     | 2
          [a()/]  b()/c()   | ''       | 1
          a()[/  ]b()/c()   | ;        | 1
          a()/  [b()]/c()   | x()      | 2
          a()/[  b()/]c()   | ''       |
          [a()/  b()/c()]   | x()/y()  |
          """)
  void aBreakpointFollowsItsLine(String marked, String inserted, Integer line) {
    String text = marked.replace('/', '\n');
    String added = inserted.replace('/', '\n');
    String head = text.substring(0, text.indexOf('['));
    String removed = text.substring(head.length() + 1, text.indexOf(']'));
    String tail = text.substring(text.indexOf(']') + 1);
    Breakpoints breakpoints = new Breakpoints();
    breakpoints.toggle(2);

    breakpoints.follow(
        head + removed + tail,
        List.of(new Breakpoints.Edit(head.length(), removed, added.length())),
        head + added + tail);

    assertThat(breakpoints.lines().get()).isEqualTo(line == null ? Set.of() : Set.of(line));
  }
}
