package dev.looplanes.benchmark;

import static dev.looplanes.benchmark.Samples.report;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.lexer.Highlighter;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Environment;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows that time the limits: stopping, cancelling, and the largest sources. */
final class LimitRows {
  private static final Path ENDLESS = Path.of("src/test/resources/benchmark/endless.txt");
  private static final String PLAIN_LOOP = "for (;;) {}";
  private static final int ROUNDS = 3;
  private static final List<Integer> MILLIS_BEFORE_CANCELLING = List.of(30, 250, 900);

  /** Each spends its time in one operation. */
  private static final Map<String, String> LONG_OPERATIONS =
      Map.of(
          "one product", "const n = (1n << 60000000n) - 1n; n * n;",
          "one quotient", "((1n << 60000000n) - 1n) / ((1n << 30000000n) - 3n);",
          "one power", "7n ** 40000000n;",
          "one BigInt as text", "`${1n << 60000000n}`;",
          "one sort", "Array.from({ length: 1e6 }, (_, i) => (i * 7919) % 1000003).sort();",
          "one scrypt",
              "require('crypto').scryptSync('secret', 'salt', 64, { p: 1000, maxmem: 1e9 });");

  private LimitRows() {}

  private static Map<String, String> endlessPrograms() throws IOException {
    Map<String, String> programs = new LinkedHashMap<>();
    for (String line : Files.readAllLines(ENDLESS)) {
      if (!line.startsWith("#")) {
        String[] parts = line.split(": ", 2);
        programs.put(parts[0], parts[1]);
      }
    }
    return programs;
  }

  private static Environment runtimeOf(String name) {
    return name.startsWith("page-") ? Environment.BROWSER : Environment.NODE;
  }

  static void endless(Launcher launcher) throws IOException, InterruptedException {
    Samples plain = new Samples();
    Samples plainCpu = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      TimeToStop time = timeToStop(launcher, "plain", PLAIN_LOOP);
      plain.add(time.elapsed);
      plainCpu.add(time.cpu);
    }
    report(
        "endless %s: %.0f ms, and %.0f of CPU time", PLAIN_LOOP, plain.median(), plainCpu.median());
    Samples ratios = new Samples();
    for (Map.Entry<String, String> program : endlessPrograms().entrySet()) {
      TimeToStop time = timeToStop(launcher, program.getKey(), program.getValue());
      double ratio = time.elapsed / plain.median();
      ratios.add(ratio);
      report(
          "endless %s: %.2f×, and %.2f× in CPU time%s",
          program.getKey(),
          ratio,
          time.cpu / plainCpu.median(),
          ratio > 2 ? ", over the target" : "");
    }
    report(
        "%d endless programs: median %.2f×, worst %.2f×",
        ratios.count(), ratios.median(), ratios.percentile(100));
  }

  /** In milliseconds. CPU time includes Java's compiler and collector, on the other cores. */
  private record TimeToStop(double elapsed, double cpu) {}

  private static TimeToStop timeToStop(Launcher launcher, String name, String program)
      throws IOException, InterruptedException {
    String file = launcher.write("main.js", program);
    Launcher.Timed timed =
        launcher.run(
            launcher.probe("512m", CpuProbe.class, "run", "--runtime", runtimeOf(name).id(), file));
    String output = timed.output();
    return new TimeToStop(
        timed.millis(), Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1)));
  }

  static void sources(Launcher launcher) throws IOException, InterruptedException {
    String file =
        launcher.write(
            "main.js",
            IntStream.range(0, 20_000)
                .mapToObj(i -> "const v" + i + " = " + i + ";\n")
                .collect(Collectors.joining()));
    report(
        "20,000 lines of const, a whole process: %.0f ms",
        launcher.succeed(launcher.looplanes("512m", "run", file)).millis());
    Map<String, String> quarters = LargeSources.byName(0.25);
    quarters.values().forEach(LimitRows::millisToShow);
    LargeSources.byName(1)
        .forEach(
            (name, text) -> {
              double whole = millisToShow(text);
              report(
                  "1 MB of %s: %.0f ms, %.1f× a quarter of it",
                  name, whole, whole / millisToShow(quarters.get(name)));
            });
  }

  private static double millisToShow(String text) {
    long start = System.nanoTime();
    Highlighter.highlight(text);
    new Simulation().run(new Source("main.js", text), Settings.DEFAULT);
    return Samples.millisSince(start);
  }

  static void cancel() throws IOException, InterruptedException {
    Map<String, String> programs = endlessPrograms();
    programs.putAll(LONG_OPERATIONS);
    programs.putAll(LargeSources.byName(1));
    Samples waits = new Samples();
    for (Map.Entry<String, String> program : programs.entrySet()) {
      for (int delay : MILLIS_BEFORE_CANCELLING) {
        Settings settings =
            Settings.DEFAULT
                .withRuntime(runtimeOf(program.getKey()))
                .withMaxOps(Settings.UNLIMITED);
        Thread run =
            new Thread(
                () -> new Simulation().run(new Source("main.js", program.getValue()), settings));
        run.start();
        run.join(delay);
        if (run.isAlive()) {
          long collecting = millisCollecting();
          long start = System.nanoTime();
          run.interrupt();
          run.join();
          double wait = Samples.millisSince(start);
          waits.add(wait);
          if (wait >= 100) {
            report(
                "  over the target: %s after %d ms, %.0f ms, of which %d collecting garbage",
                program.getKey(), delay, wait, millisCollecting() - collecting);
          }
        }
      }
    }
    report(
        "%d cancellations: median %.1f ms, longest %.0f ms",
        waits.count(), waits.median(), waits.percentile(100));
  }

  private static long millisCollecting() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }
}
