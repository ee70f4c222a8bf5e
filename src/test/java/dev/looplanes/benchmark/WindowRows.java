package dev.looplanes.benchmark;

import static dev.looplanes.benchmark.Samples.report;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows that open the real window, each in a process of its own. */
final class WindowRows {
  private static final int STARTS = 9;

  /** Enough to fill a trace, since no two lines are alike and so nothing folds. */
  private static final int LINES_OF_THE_LONGEST = 7100;

  private WindowRows() {}

  static void start(Launcher launcher) throws IOException, InterruptedException {
    double[] times =
        launcher.race(
            STARTS,
            List.of(
                launcher.probe(StartProbe.class, "looplanes"),
                launcher.probe(StartProbe.class, "bare")));
    report(
        "cold start: %.0f ms, %.2f× a bare window (%.0f ms)",
        times[0], times[0] / times[1], times[1]);
  }

  static void jump(Launcher launcher) throws IOException, InterruptedException {
    for (int lines : List.of(LINES_OF_THE_LONGEST / 10, LINES_OF_THE_LONGEST)) {
      String program =
          IntStream.range(0, lines)
              .mapToObj(n -> "setTimeout(() => console.log(%d), %d);\n".formatted(n, n % 50))
              .collect(Collectors.joining());
      int steps =
          new Simulation().run(new Source("long.js", program), Settings.DEFAULT).steps().size();
      report(
          "jump in %d steps: %s",
          steps,
          launcher
              .succeed(
                  launcher.probe(WindowProbe.class, "jump", launcher.write("long.js", program)))
              .output());
    }
  }

  static void frames(Launcher launcher) throws IOException, InterruptedException {
    report(
        "%s",
        launcher
            .succeed(launcher.probe(WindowProbe.class, "frames", "examples/01-tour.js"))
            .output());
  }

  static void cycles(Launcher launcher) throws IOException, InterruptedException {
    report(
        "%s",
        launcher
            .succeed(launcher.probe(WindowProbe.class, "cycles", "examples/01-tour.js"))
            .output());
  }
}
