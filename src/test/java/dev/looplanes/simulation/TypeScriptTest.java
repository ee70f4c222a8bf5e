package dev.looplanes.simulation;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TypeScriptTest {
  private static final String TYPED = "const n: number = 1;\nconsole.log(n);";

  private static Trace run(Source source) {
    return new Simulation().run(source, Settings.DEFAULT);
  }

  private static Source pasted(String text) {
    return new Source("main.js", text, true);
  }

  private static Hint.Kind hintOf(Trace trace) {
    return requireNonNull(trace.ending().orElseThrow().hint()).kind();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.ts  | let a: 1                                          | COMMONJS
          a.ts  | import type A from "a"; export interface B {}     | COMMONJS
          a.ts  | let a: 1; import { type A } from "node:fs"        | ES_MODULE
          a.ts  | let a: 1 = await 1                                | ES_MODULE
          a.mts | let a: 1                                          | ES_MODULE
          a.cts | let a: 1; export {}                               | COMMONJS
          """)
  void choosesTheModuleSystemByWhatIsLeft(String name, String text, ModuleSystem system) {
    assertThat(run(new Source(name, text)).moduleSystem()).isEqualTo(system);
  }

  @ParameterizedTest
  @CsvSource({
    "types-are-stripped.ts, ''",
    "enum-needs-more-than-stripping.ts, 'SyntaxError [ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX]: TypeScript enum'"
  })
  void printsWhatRealNodePrinted(String name, String report) throws IOException {
    Path file = Path.of("src/test/resources/cases/typescript", name);
    Trace trace = run(new Source(name, Files.readString(file)));

    assertThat(Recording.read(Path.of(file + ".json")).get("node/own"))
        .contains(RecordedCase.Result.of(trace));
    assertThat(Runs.text(trace, Output.Channel.STDERR)).contains(report);
  }

  @Test
  void pastedCodeIsTypeScriptOnlyIfItIsNotJavaScript() {
    assertThat(Runs.text(run(pasted(TYPED)), Output.Channel.STDOUT)).isEqualTo("1\n");
    assertThat(run(pasted("let a: 1 = await 1")).moduleSystem()).isEqualTo(ModuleSystem.ES_MODULE);
    assertThat(Runs.text(run(pasted("console.log(1 < 2 > (0))")), Output.Channel.STDOUT))
        .isEqualTo("true\n");
  }

  @Test
  void aSlipInPastedTypeScriptIsReportedWhereItIs() {
    Ending ending = run(pasted(TYPED + "\nlet = = 2;")).ending().orElseThrow();

    assertThat(requireNonNull(ending.span()).line()).isEqualTo(3);
  }

  @Test
  void aJavaScriptFileWithTypesFailsAndSaysWhy() {
    Trace trace = run(new Source("main.js", TYPED));

    assertThat(Runs.text(trace, Output.Channel.STDERR))
        .contains("SyntaxError: Missing initializer in const declaration");
    assertThat(hintOf(trace)).isEqualTo(Hint.Kind.TYPES_IN_JAVASCRIPT);
  }

  @ParameterizedTest
  @EnumSource(names = {"NODE_18", "NODE_10", "BROWSER"})
  void aRuntimeThatStripsNoTypesSaysSo(Environment runtime) {
    Trace trace =
        new Simulation().run(new Source("a.ts", TYPED), Settings.DEFAULT.withRuntime(runtime));

    assertThat(hintOf(trace)).isEqualTo(Hint.Kind.TYPES_NOT_STRIPPED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          enum A {}                             | ENUM
          class A { constructor(private a) {} } | PARAMETER_PROPERTY
          namespace A { let b }                 | NAMESPACE
          import a = require("a")               | MODULE_ASSIGNMENT
          let a = <A>b                          | ANGLE_BRACKET_ASSERTION
          @a class B {}                         | DECORATOR
          """)
  void whatNodeRefusesHasAHint(String text, Hint.Kind hint) {
    assertThat(hintOf(run(new Source("a.ts", text)))).isEqualTo(hint);
    assertThat(hintOf(run(pasted(text)))).isEqualTo(hint);
  }

  @Test
  void positionsAndFunctionTextsAreThoseOfNode() {
    Trace trace =
        run(new Source("a.ts", "const f = <T,>(a: T): T => a as T; console.log(`${f}`); null!.a;"));

    assertThat(Runs.text(trace, Output.Channel.STDOUT)).isEqualTo("(a   )    => a\n");
    assertThat(Runs.text(trace, Output.Channel.STDERR)).contains("a.ts:1:63");
  }
}
