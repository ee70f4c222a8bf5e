package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MutatedProgramsTest {
  private static final Pattern TOKEN = Pattern.compile("'[^'\\n]*'|\\w+|\\s+|=>|\\.\\.\\.|.");
  private static final Pattern WORD = Pattern.compile("\\w+|'.*'");
  private static final List<RecordedCase> CASES = RecordedCase.in("");

  @Property(tries = 1500, seed = "20261225")
  void giveAResultOrALocatedError(@ForAll long seed) {
    Random random = new Random(seed);
    RecordedCase original = CASES.get(random.nextInt(CASES.size()));
    Source source = new Source("main.js", mutate(original.source().text(), random));

    Trace trace =
        new Simulation()
            .run(
                source,
                Settings.DEFAULT.withModuleSystem(original.moduleSystem()).withMaxOps(1_000_000));

    Ending ending = trace.ending().orElseThrow();
    if (ending instanceof Ending.InvalidSyntax || ending instanceof Ending.Unsupported) {
      assertThat(ending.span()).as("%s in:%n%s", ending, source.text()).isNotNull();
    }
    assertThat(trace.steps().stream().map(Step::span).filter(Objects::nonNull))
        .allMatch(span -> span.start() <= span.end() && span.end() <= source.text().length());
    assertThat(trace.steps().stream().map(step -> step.state().at()).toList()).isSorted();
  }

  /**
   * Swapping a word for a word mostly leaves the syntax whole, which is what reaches the engine.
   */
  private static String mutate(String text, Random random) {
    List<String> tokens =
        new ArrayList<>(
            TOKEN
                .matcher(text.replaceAll("(?m)^//.*\\n", ""))
                .results()
                .map(MatchResult::group)
                .toList());
    int[] words =
        IntStream.range(0, tokens.size())
            .filter(i -> WORD.matcher(tokens.get(i)).matches())
            .toArray();
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      String other = tokens.get(random.nextInt(tokens.size()));
      switch (random.nextInt(6)) {
        case 0 -> tokens.set(random.nextInt(tokens.size()), "");
        case 1 -> tokens.set(random.nextInt(tokens.size()), other);
        default ->
            tokens.set(
                words[random.nextInt(words.length)],
                tokens.get(words[random.nextInt(words.length)]));
      }
    }
    return String.join("", tokens);
  }
}
