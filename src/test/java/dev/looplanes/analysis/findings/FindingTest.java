package dev.looplanes.analysis.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.narration.FindingSentences;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FindingTest {
  private static final Path PROGRAMS =
      Path.of("src/test/resources/dev/looplanes/analysis/findings");

  /** A line that is to be found ends in its kind, and its count if that is not 1. */
  private static final Pattern EXPECTED = Pattern.compile("// ([a-z-]+)(?: x(\\d+))?$");

  private static final long SMALL_BUDGET = 40_000_000;

  /** A program follows its heading, {@code == name | how to run it}, and may call the prelude. */
  record Sample(String name, String text, Settings settings, String how) {
    Trace run() {
      return Runs.run(text + read("prelude"), settings);
    }

    @Override
    public String toString() {
      return name + " on " + settings.runtime().id() + " as " + settings.moduleSystem();
    }
  }

  private static String read(String file) {
    try {
      return Files.readString(PROGRAMS.resolve(file + ".txt"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Stream<Sample> samplesIn(String file) {
    return Stream.of(read(file).split("(?m)^== "))
        .skip(1)
        .flatMap(
            section -> {
              String[] parts = section.split("\\R", 2);
              String[] heading = (parts[0] + " | ").split(" \\| ", -1);
              return settingsFor(heading[1])
                  .map(settings -> new Sample(heading[0], parts[1], settings, heading[1]));
            });
  }

  private static Stream<Settings> settingsFor(String how) {
    Settings usual = Settings.DEFAULT;
    Settings asModule = usual.withModuleSystem(ModuleSystem.ES_MODULE);
    return switch (how) {
      case "everywhere" ->
          Stream.concat(
              Stream.of(Environment.values()).map(usual::withRuntime), Stream.of(asModule));
      case "esm" -> Stream.of(asModule, asModule.withRuntime(Environment.BROWSER));
      case "browser" -> Stream.of(usual.withRuntime(Environment.BROWSER));
      case "limit" -> Stream.of(usual.withMaxOps(SMALL_BUDGET));
      default -> Stream.of(usual);
    };
  }

  static Stream<Sample> samples() {
    return Stream.of("mistakes", "near-misses", "correct").flatMap(FindingTest::samplesIn);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void findsTheMarkedLinesAndNoOthers(Sample sample) {
    List<String> lines = sample.text.lines().toList();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = EXPECTED.matcher(lines.get(i));
      if (mark.find()) {
        expected.add(
            mark.group(1) + " " + (i + 1) + " x" + Objects.requireNonNullElse(mark.group(2), "1"));
      }
    }
    Trace trace = sample.run();
    Ending ending = trace.ending().orElseThrow();
    assertThat(ending.isCutShort()).as("%s", ending).isEqualTo(sample.how.equals("limit"));
    assertThat(ending).isNotInstanceOf(Ending.InvalidSyntax.class);
    assertThat(ending instanceof Ending.Crashed)
        .as("%s", ending)
        .isEqualTo(sample.name.contains("crash"));
    List<Finding> findings = Finding.allIn(trace);
    assertThat(findings)
        .map(
            found ->
                Phrases.nameOf(found.kind()) + " " + found.code().line() + " x" + found.count())
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(findings)
        .map(Finding::step)
        .isSorted()
        .allMatch(step -> step < trace.steps().size());
  }

  @Test
  void aHungLimiterIsToldByItsPromiseItsReleaseAndTheThrowThatSkippedIt() {
    assertThat(messageOf("a limiter that does not release after a throw"))
        .contains("Nothing settled acquire(), the promise made on line 3.")
        .contains("settled from line 4")
        .contains("Error: failed, on line 15")
        .contains("Stuck behind it: an async function on line 12.");
  }

  @Test
  void aChainIsFollowedToThePromiseThatNothingSettles() {
    assertThat(messageOf("a chain of stuck functions"))
        .startsWith("query() was still paused at await connect()")
        .contains("connect(), the promise made on line 2", "main() on line 8");
    assertThat(messageOf("a function that is stuck deep in a fold"))
        .startsWith("step(7000)")
        .contains("the promise made on line 2");
  }

  @Test
  void aMessageNamesTheOtherParty() {
    assertThat(messageOf("an emit in a constructor")).contains("'start'", "listener on line 7");
    assertThat(messageOf("a timer that does both")).contains("Error: lost", "resolved, on line 3");
    assertThat(messageOf("a loop in a helper, called from two callbacks"))
        .contains("reached from line 7", "2 times");
  }

  private static String messageOf(String name) {
    Trace trace =
        samplesIn("mistakes")
            .filter(sample -> sample.name.equals(name))
            .findFirst()
            .orElseThrow()
            .run();
    return new FindingSentences(new Narrator(Locale.ENGLISH), trace)
        .message(Finding.allIn(trace).get(0))
        .text();
  }
}
