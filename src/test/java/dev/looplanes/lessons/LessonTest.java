package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonTest {
  private static final Locale VIETNAMESE = Locale.forLanguageTag("vi");
  private static final String FILE =
      """
      if (a) {
        go(1, 2);
        stop();
      }

      /* lesson
      title: Two
        lines
      title.vi: Hai dòng
      question.vi: Vì sao?

      module: esm
      arguments: one "two  three"
      signal: SIGINT at 2 s
      replace: go(1,2);
      with: go(() => {
          3;
        });
      replace: stop();
      with:
      try-runtime: Node 10
      */
      """;

  private static Lesson read(String text) {
    return Lesson.of("id", new Source("a.js", text));
  }

  static Stream<String> spellings() {
    int body = FILE.indexOf("title");
    return Stream.of(
        FILE,
        "\uFEFF" + FILE.replace("\n", "\r\n"),
        Normalizer.normalize(FILE, Normalizer.Form.NFD),
        FILE.replace("/* lesson", "/*Lesson ").replace("title:", "Title :") + "\n \n",
        FILE.substring(0, body) + FILE.substring(body).indent(4),
        FILE.substring(0, body).replace("/*", "/**")
            + FILE.substring(body).replaceAll("(?m)^(?!\\*/)", " * "));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void readsTheSameHoweverItWasTyped(String text) {
    Lesson lesson = read(text);
    assertThat(lesson.mistakes()).isEmpty();
    assertThat(lesson.program().text()).isEqualTo("if (a) {\n  go(1, 2);\n  stop();\n}");
    assertThat(lesson.title().in(Locale.FRENCH)).isEqualTo("Two lines");
    assertThat(lesson.title().in(VIETNAMESE)).isEqualTo("Hai dòng");
    assertThat(lesson.question().in(Locale.ENGLISH)).isEqualTo("Vì sao?");
    assertThat(lesson.needs().settings())
        .isEqualTo(
            Settings.DEFAULT
                .withModuleSystem(ModuleSystem.ES_MODULE)
                .withArguments(List.of("one", "two  three"))
                .withSignals(
                    List.of(new dev.looplanes.simulation.Signal("SIGINT", 2_000_000_000L))));
    assertThat(lesson.experiment().program().text())
        .isEqualTo("if (a) {\n  go(() => {\n    3;\n  });\n}");
    assertThat(lesson.experiment().needs().runtime()).isEqualTo(Environment.NODE_10);
    assertThat(lesson.experiment().needs().moduleSystem()).isNull();
  }

  @Test
  void keepsItsCommentUnderAnotherProgram() {
    assertThat(read(FILE).fileWith(read(FILE).program().text())).isEqualTo(FILE);
    assertThat(read(read(FILE).fileWith("// mine")).title()).isEqualTo(read(FILE).title());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1;\n", "/* lesson\n about closures\n*/\n1;", "1;\n/* lesson 2 */\n"})
  void anyOtherFileIsNamedAfterItself(String text) {
    assertThat(read(text).isPlain()).isTrue();
    assertThat(read(text).title().in(VIETNAMESE)).isEqualTo("a.js");
    assertThat(read(text).fileWith("2; ")).isEqualTo("2; ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      qestion: Why?               | 4 | UNKNOWN_FIELD
      runtime.vi: node            | 4 | UNKNOWN_FIELD
      title: Again                | 4 | REPEATED_FIELD
      and some more               | 4 | NOT_A_FIELD
      format: 2                   | 4 | UNKNOWN_FORMAT
      runtime: deno               | 4 | UNKNOWN_RUNTIME
      module: amd                 | 4 | UNKNOWN_MODULE
      runtime: node10~module: esm | 5 | NO_ES_MODULES
      signal: SIGTERM             | 4 | BAD_SIGNAL
      axis: sideways              | 4 | UNKNOWN_AXIS
      replace: b                  | 4 | UNPAIRED
      with: b                     | 4 | UNPAIRED
      replace: c~with: d          | 4 | NOT_IN_PROGRAM
      replace: a~with: d          | 4 | NOT_IN_PROGRAM
      */ more(); /*               | 2 | NOT_AT_THE_END
      """)
  void namesTheLineOfAMistakeAndStillOpens(String fields, int line, Mistake.Kind kind) {
    Lesson lesson = read("a(a, b);\n/* lesson\ntitle: T\n" + fields.replace('~', '\n') + "\n*/");
    assertThat(lesson.mistakes())
        .map(mistake -> mistake.line() + " " + mistake.kind())
        .containsExactly(line + " " + kind);
    assertThat(lesson.program().text()).startsWith("a(a, b);");
    assertThat(lesson.fileWith(lesson.program().text())).contains("title: T");
  }
}
