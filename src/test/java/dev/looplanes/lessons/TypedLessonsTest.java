package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Environment;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lesson comments as people type them. */
class TypedLessonsTest {
  private static final String PROGRAM = "go(); // lesson one\n// title: kept\nstop();";

  private static Lesson read(String comment) {
    return Lesson.of("id", new Source("a.js", PROGRAM + "\n\n" + comment + "\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/* lesson\ntitle = X\nmodule = esm\n*/",
        "/* lesson title: X\nmodule: esm\n*/",
        "/* lesson title: X\n   module: esm */",
        "/* lesson title: X, module: esm */",
        "// lesson\n// title: X\n// module: esm",
        "//Lesson 2\n//title: X\n\n//module: esm",
        "/* Lesson 1\ntitle: X\nmodule: esm\n*/",
        "/**\n * Lesson 1: Timers\n * title: X\n * module: esm\n */",
        "/* Bài 1\ntitle: X\nmodule: esm\n*/",
        "/* lesson\ntitle: X\n module: esm\n*/",
        "/* lesson\nmodule: esm\n\ttitle: X\n*/",
        "/* lesson\ntitle: X\nquestion: Why?\n    module: esm\n*/",
        "/* Week 1 homework\nlesson\ntitle: X\nmodule: esm\n*/",
        "/* lesson\n\033[32mtitle: X\033[0m\nmodule: esm\n*/",
        "/* leson\ntitle: X\nmodule: esm\n*/",
        "/* lesson\n- title: X\n- module: \"esm\";\n*/",
        "/* lesson\ntitle： X\n@module esm\n*/",
        "/* lesson\ntitle: X\nruntime: Node 24\nmodule: ES module\n*/"
      })
  void givesWhatTheCleanOneGives(String comment) {
    Lesson lesson = read(comment);

    assertThat(lesson.mistakes()).isEmpty();
    assertThat(lesson.title().in(Locale.ROOT)).isEqualTo("X");
    assertThat(lesson.needs().moduleSystem()).isEqualTo(ModuleSystem.ES_MODULE);
    assertThat(lesson.program().text()).isEqualTo(PROGRAM);
    assertThat(lesson.fileWith("mine();")).isEqualTo("mine();\n\n" + comment + "\n");
  }

  @ParameterizedTest
  @CsvSource({"Node.js 18, NODE_18", "v10, NODE_10", "NodeJS, NODE", "Trình duyệt, BROWSER"})
  void aRuntimeHasSeveralNames(String name, Environment runtime) {
    Lesson lesson = read("/* lesson\nruntime: " + name + "\n*/");

    assertThat(lesson.mistakes()).isEmpty();
    assertThat(lesson.needs().runtime()).isEqualTo(runtime);
  }

  @ParameterizedTest
  @CsvSource({
    "/* Lesson 1~title: X~modle: esm~*/, 7, UNKNOWN_FIELD",
    "/* lesson module: amd title: X */,  5, UNKNOWN_MODULE",
    "/* lesson~modle: esm~*/,            6, UNKNOWN_FIELD",
    "// lesson~// runtime: Node 20,      6, UNKNOWN_RUNTIME",
    "// lesson~// module: esm~more();,   5, NOT_AT_THE_END",
    "/* Lesson 1~module: esm,            5, NOT_AT_THE_END"
  })
  void aSettingThatCannotBeUsedIsReported(String comment, int line, Mistake.Kind kind) {
    assertThat(read(comment.replace('~', '\n')).mistakes())
        .map(mistake -> mistake.line() + " " + mistake.kind())
        .containsExactly(line + " " + kind);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// Lesson 3\n// Question: what prints?\n// Answer: 1",
        "// Lesson 3\n// Title: Timers\nmore();",
        "// Runtime: 52 ms\n// Title: Two sum",
        "const text = `\n// lesson\n// module: esm\n`;"
      })
  void anOrdinaryCommentStaysOne(String comment) {
    assertThat(read(comment).isPlain()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"explanation", "replace: go();\nwith"})
  void proseAndCodeMayGoOnWithAFieldsName(String field) {
    Lesson lesson = read("/* lesson\n" + field + ": two\n  arguments: a delay\n*/");

    assertThat(lesson.mistakes()).isEmpty();
    assertThat(lesson.needs().arguments()).isEmpty();
  }
}
