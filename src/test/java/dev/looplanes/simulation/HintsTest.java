package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HintsTest {
  private static final ModuleSystem CJS = ModuleSystem.COMMONJS;
  private static final ModuleSystem ESM = ModuleSystem.ES_MODULE;

  static List<Arguments> mendable() {
    return List.of(
        Arguments.of(Hint.Kind.CURLY_QUOTE, CJS, "console.log(‘a’ + “b”, '“kept”');", "ab “kept”"),
        Arguments.of(Hint.Kind.INVISIBLE_CHARACTER, CJS, "console\u200B.log(1);\u200B", "1"),
        Arguments.of(Hint.Kind.MARKDOWN_FENCE, CJS, "```js\nconsole.log(1);\n```\n", "1"),
        Arguments.of(
            Hint.Kind.NOT_IMPORTED,
            CJS,
            "// heading\nconsole.log(typeof new EventEmitter().on);",
            "function"),
        Arguments.of(Hint.Kind.NOT_IMPORTED, ESM, "console.log(fs.existsSync('.'));", "true"),
        Arguments.of(
            Hint.Kind.COMMONJS_NAME_IN_MODULE,
            ESM,
            "const { existsSync: has } = require('fs');\nconsole.log(has(__filename), require('path').sep);",
            "true /"),
        Arguments.of(
            Hint.Kind.MODULE_SYNTAX_IN_COMMONJS,
            CJS,
            "import fs, { statSync as stat } from 'fs';\nconsole.log(stat(import.meta.filename).isFile(), fs.existsSync('x'));",
            "true false"),
        Arguments.of(
            Hint.Kind.MISSING_FILE,
            CJS,
            "require('fs').readFile(\"data/it's.json\", 'utf8', (e, text) => { if (e) throw e; console.log(text); });",
            "{}"),
        Arguments.of(
            Hint.Kind.MISSING_FILE,
            ESM,
            "import fs from 'fs';\nconsole.log(await fs.promises.readFile('a.txt', 'utf8'));",
            "hello"));
  }

  @ParameterizedTest
  @MethodSource("mendable")
  void theCauseIsNamedAndTheFixMakesItRun(
      Hint.Kind kind, ModuleSystem system, String program, String printed) {
    Settings settings = Settings.DEFAULT.withModuleSystem(system);
    Hint hint = Runs.run(program, settings).ending().orElseThrow().hint();

    assertThat(hint.kind()).isEqualTo(kind);
    assertThat(Runs.stdout(Runs.run(hint.applyTo(program), settings))).isEqualTo(printed + "\n");
  }

  @Test
  void aBadRegularExpressionIsASyntaxErrorBeforeAnythingRuns() {
    Trace trace = Runs.run("console.log(1);\n/(/;");

    assertThat(Runs.stdout(trace)).isEmpty();
    assertThat(Runs.text(trace, Output.Channel.STDERR))
        .contains("main.js:2", "SyntaxError: Invalid regular expression: /(/: Unterminated group");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          NODE_10 | queueMicrotask(() => {}) | NEWER_THAN_THE_RUNTIME | queueMicrotask
          NODE_10 | Promise.allSettled([]) | NEWER_THAN_THE_RUNTIME | Promise.allSettled
          NODE_10 | require('worker_threads') | NEWER_THAN_THE_RUNTIME | worker_threads
          NODE_10 | import fs from 'fs' | NO_ES_MODULES | import
          NODE_18 | Promise.withResolvers() | NEWER_THAN_THE_RUNTIME | Promise.withResolvers
          NODE_18 | AbortSignal.any([]) | NEWER_THAN_THE_RUNTIME | AbortSignal.any
          """)
  void whatAReleaseLacksFailsWithAHint(
      Environment runtime, String program, Hint.Kind kind, String subject) {
    Ending ending = Runs.run(program, Settings.DEFAULT.withRuntime(runtime)).ending().orElseThrow();

    assertThat(ending.status()).isOne();
    assertThat(ending.hint()).extracting(Hint::kind, Hint::subject).containsExactly(kind, subject);
  }

  @Test
  void aCallInThePlaceOfACallbackIsNamed() {
    assertThat(Runs.run("function f() {}\nsetTimeout(f(), 5);").ending().orElseThrow().hint())
        .isEqualTo(new Hint(Hint.Kind.NOT_A_CALLBACK, ""));
  }

  @Test
  void aPackageIsNotFoundAsInNode() {
    Ending ending = Runs.run("require('express');").ending().orElseThrow();

    assertThat(ending.status()).isOne();
    assertThat(ending.hint()).isEqualTo(new Hint(Hint.Kind.MODULE_NOT_FOUND, "express"));
  }

  @Test
  void moduleSyntaxDecidesTheModuleSystemUnlessOneIsChosen() {
    String program = "await 1;";

    assertThat(Runs.run(program).moduleSystem()).isEqualTo(ESM);
    assertThat(
            Runs.run(program, Settings.DEFAULT.withModuleSystem(CJS))
                .ending()
                .orElseThrow()
                .hint()
                .kind())
        .isEqualTo(Hint.Kind.TOP_LEVEL_AWAIT_IN_COMMONJS);
  }

  @Test
  void howAFileWasSavedChangesNothing() {
    String saved =
        "\uFEFF#!/usr/bin/env node\r\nconst\u00A0vie\u0323\u0302t = `a\r\nb`;\r\nconsole.log(vie\u0323\u0302t.length);\r\n";

    assertThat(
            Runs.stdout(new Simulation().run(new Source("bài tập 1.js", saved), Settings.DEFAULT)))
        .isEqualTo("3\n");
  }

  @Test
  void aModulesCrashReportSaysOnceWhyRequireIsMissing() {
    Trace trace =
        Runs.run("require('fs')", Settings.DEFAULT.withModuleSystem(ModuleSystem.ES_MODULE));

    assertThat(trace.textOn(Output.Channel.STDERR))
        .contains(
            "ReferenceError: require is not defined in ES module scope, you can use import instead\n");
  }
}
