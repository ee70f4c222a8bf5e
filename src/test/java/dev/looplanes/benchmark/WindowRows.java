package dev.looplanes.benchmark;

import static dev.looplanes.benchmark.Samples.report;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows that open the real window, each in a process of its own. */
final class WindowRows {
  private static final String BARE = "a bare window";
  private static final int STARTS = 5;
  private static final String INSTALLED = "target/dist/looplanes/bin/looplanes";

  /**
   * Enough to fill a trace, since no two lines are alike and so nothing folds. They do not race, so
   * no search runs meanwhile.
   */
  private static final int LINES_OF_THE_LONGEST = 11_900;

  private WindowRows() {}

  static void start(Launcher launcher) throws IOException, InterruptedException {
    Map<String, List<String>> commands = new LinkedHashMap<>();
    commands.put(BARE, launcher.probe(BareWindow.class));
    ScreenWatch screen = new ScreenWatch();
    double first = launcher.firstStartMillis();
    commands.put("./looplanes", launcher.script());
    commands.put("java -jar", launcher.looplanes("256m"));
    commands.put(
        "a bare window with the script's options and an archive",
        launcher.tunedProbe(BareWindow.class, screen));
    if (Files.exists(Path.of(INSTALLED))) {
      commands.put("the installed app", List.of(INSTALLED));
    }
    Map<String, Samples> times = new LinkedHashMap<>();
    for (int round = 0; round < STARTS; round++) {
      for (Map.Entry<String, List<String>> command : commands.entrySet()) {
        times
            .computeIfAbsent(command.getKey(), name -> new Samples())
            .add(screen.millisToSettle(launcher.prepare(command.getValue())));
      }
    }
    times.forEach(
        (name, millis) ->
            report(
                "cold start of %s: %.0f ms, %.2f×",
                name, millis.median(), millis.median() / times.get(BARE).median()));
    report(
        "the first ./looplanes of a new jar, once: %.0f ms, %.2f×",
        first, first / times.get(BARE).median());
  }

  static void jump(Launcher launcher) throws IOException, InterruptedException {
    for (int lines : List.of(LINES_OF_THE_LONGEST / 10, LINES_OF_THE_LONGEST)) {
      String program =
          IntStream.range(0, lines)
              .mapToObj(n -> "setImmediate(() => console.log(%d));\n".formatted(n))
              .collect(Collectors.joining());
      int steps =
          new Simulation().run(new Source("long.js", program), Settings.DEFAULT).steps().size();
      report(
          "seeking in %d steps%n%s",
          steps,
          launcher
              .succeed(launcher.windowProbe("jump", launcher.write("long.js", program)))
              .output());
    }
  }

  static void frames(Launcher launcher) throws IOException, InterruptedException {
    report("%s", launcher.succeed(launcher.windowProbe("frames", "examples/14-tour.js")).output());
  }

  static void cycles(Launcher launcher) throws IOException, InterruptedException {
    report(
        "%s",
        launcher
            .succeed(launcher.probe(WindowProbe.class, "cycles", "examples/14-tour.js"))
            .output());
  }
}
