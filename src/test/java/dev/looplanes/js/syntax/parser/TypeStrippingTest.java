package dev.looplanes.js.syntax.parser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TypeStrippingTest {
  static Stream<Arguments> snippets() throws IOException {
    List<String> snippets = lines("typescript-snippets.txt");
    List<String> verdicts = lines("typescript-verdicts.txt");
    return IntStream.range(0, snippets.size())
        .mapToObj(i -> Arguments.of(snippets.get(i).replace('⏎', '\n'), verdicts.get(i)));
  }

  private static List<String> lines(String name) throws IOException {
    try (InputStream in = requireNonNull(TypeStrippingTest.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }

  private static Program parse(String text) {
    return Parser.parse(new Source("main.mts", text), ModuleSystem.ES_MODULE);
  }

  private static String verdictOn(String text) {
    try {
      Program program = parse(text);
      return program.types().blank(program.source(), program.span()).replaceAll("[\\s;]", "");
    } catch (SyntaxException fault) {
      String code = fault.code();
      if (code == null) {
        return "SyntaxError: " + fault.getMessage();
      }
      return code.contains("UNSUPPORTED") ? code + " " + fault.getMessage() : code;
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("snippets")
  void leavesWhatRealNodeLeft(String snippet, String recorded) {
    assertThat(verdictOn(snippet)).as(snippet).isEqualTo(recorded);
  }

  @Test
  void aGistLeavesOutTheTypes() {
    Program program = parse("const n: number = await f<A>((a?: B): C => a!, b as D);");

    assertThat(Gist.of(program, program.span())).isEqualTo("const n = await f((a) => a, b)");
  }

  @Test
  void comparisonsThatLookLikeTypeArgumentsStayWithinTheBudgetForReadingAhead() {
    assertThat(parse("x = [" + "a < b, ".repeat(5_000) + "]").body()).hasSize(1);
  }

  @Test
  void guessesWithinGuessesEndAtTheBudget() {
    String nested = "a ? (b) : c => ".repeat(300) + "'" + "x".repeat(100_000) + "'";

    assertThat(assertThrows(SyntaxException.class, () -> parse(nested)).kind())
        .isEqualTo(SyntaxException.Kind.NESTED_TOO_DEEPLY);
  }

  @Test
  void aTypeNestsNoDeeperThanCode() {
    String deep = "let a: " + "[".repeat(5_000);

    assertThat(assertThrows(SyntaxException.class, () -> parse(deep)).kind())
        .isEqualTo(SyntaxException.Kind.NESTED_TOO_DEEPLY);
  }
}
