package dev.looplanes.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.narration.Narrator;
import dev.looplanes.simulation.RecordedCase;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Trace;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs that are hard to lay out. */
public final class SamplePictures {
  public static final Narrator NARRATOR = new Narrator(Locale.ENGLISH);

  public static final String INSIDE_IO =
      """
      require('fs').readFile(__filename, function onRead() {
        setTimeout(() => console.log('timeout'), 0);
        setImmediate(() => console.log('immediate'));
        process.nextTick(() => console.log('tick'));
      });
      setTimeout(() => console.log('later'), 100);
      """;

  private SamplePictures() {}

  /** So many callbacks, each from a line of its own, so that none is folded. */
  static String callbacks(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "setTimeout(() => console.log('timer " + i + "'), " + i / 3 * 10 + ");\n")
        .collect(Collectors.joining());
  }

  static Comparison asBothModuleSystems(String program) {
    Settings asModule = Settings.DEFAULT.withModuleSystem(ModuleSystem.ES_MODULE);
    return Comparison.of(
        new Comparison.Side(Runs.run(program), null),
        new Comparison.Side(Runs.run(program, asModule), null),
        false);
  }

  static Stream<Trace> awkward() {
    Stream<String> awkward =
        Stream.of(
            "",
            "let let = (",
            INSIDE_IO,
            callbacks(100),
            callbacks(400),
            "for (let i = 0; i < 9; i++) require('fs').stat(__filename, () => {});",
            "setTimeout(f); function f() { process.nextTick(g) } function g() { queueMicrotask(f) } f()",
            "setInterval(() => console.log('again'), 1000)",
            "for (;;) console.log('a\\nb')",
            "const hẹnGiờ = '"
                + "rất dài ".repeat(900)
                + "'; console.log(hẹnGiờ); throw new Error(hẹnGiờ)");
    return awkward.map(program -> Runs.run(program, Settings.DEFAULT.withMaxOps(1_000_000)));
  }

  public static Stream<Trace> all() {
    return Stream.concat(
        awkward(),
        Stream.of("core", "io")
            .flatMap(folder -> RecordedCase.in(folder).stream())
            .map(RecordedCase::run));
  }
}
