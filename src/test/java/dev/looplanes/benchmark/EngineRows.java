package dev.looplanes.benchmark;

import static dev.looplanes.benchmark.Samples.report;
import static java.util.Objects.requireNonNull;

import dev.looplanes.folder.RealFolder;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The rows that need no display. */
final class EngineRows {
  private static final String PROGRAMS = "src/test/resources/benchmark/";
  private static final int ROUNDS = 3;
  private static final int PROJECT_FILES = 50;
  private static final int PROJECT_WARM_UP = 40;

  private EngineRows() {}

  static void work(Launcher launcher) throws IOException, InterruptedException {
    for (String name : List.of("calls", "arithmetic", "awaits")) {
      String file = PROGRAMS + name + ".js";
      List<List<String>> commands =
          new ArrayList<>(
              List.of(
                  launcher.looplanes("512m", "run", "--max-ops", "0", file),
                  launcher.node("--jitless", file)));
      // Rhino has no await.
      if (!name.equals("awaits")) {
        commands.add(launcher.rhino(file));
      }
      double[] times = launcher.race(ROUNDS, commands);
      report(
          "%s: %.0f ms, %.2f× node --jitless (%.0f ms)%s",
          name,
          times[0],
          times[0] / times[1],
          times[1],
          times.length > 2 ? "; Rhino " + Math.round(times[2]) + " ms" : "");
    }
  }

  /** Each lesson is held against its own time on Node, which includes its timers' real delays. */
  static void lessons(Launcher launcher) throws IOException, InterruptedException {
    List<Lesson> lessons =
        Course.bundled().lessons().stream()
            .filter(
                lesson ->
                    lesson.needs().runtime() == Environment.NODE
                        && lesson.needs().signals().isEmpty()
                        && lesson.needs().traffic().requestTexts().isEmpty())
            .toList();
    Simulator simulator = new Simulation();
    for (int round = 0; round < ROUNDS; round++) {
      lessons.forEach(lesson -> simulator.outcomes(lesson.program(), settingsOf(lesson)));
      lessons.forEach(lesson -> simulator.run(lesson.program(), settingsOf(lesson)));
    }
    Shares traces = new Shares();
    Shares outcomes = new Shares();
    for (Lesson lesson : lessons) {
      Settings settings = settingsOf(lesson);
      String file =
          launcher.write(
              settings.moduleSystem() == ModuleSystem.ES_MODULE ? "main.mjs" : "main.js",
              lesson.program().text());
      List<String> command = new ArrayList<>(launcher.node(file));
      command.addAll(settings.arguments());
      Samples node = new Samples();
      for (int round = 0; round < ROUNDS; round++) {
        node.add(launcher.run(command).millis());
      }
      traces.add(
          lesson.id(), medianOf(() -> simulator.run(lesson.program(), settings)), node.median());
      outcomes.add(
          lesson.id(),
          medianOf(() -> simulator.outcomes(lesson.program(), settings)),
          node.median());
    }
    traces.print("new trace", 0.25);
    outcomes.print("all outcomes", 10);
  }

  /** Fifty files in a tree, read afresh from the disk for each trace, under each module system. */
  static void project(Launcher launcher) throws IOException, InterruptedException {
    // Twice over, since Java is still compiling during the first pass.
    for (String extension : List.of("cjs", "mjs", "cjs", "mjs")) {
      for (int index = 1; index < PROJECT_FILES; index++) {
        launcher.write("part" + index + "." + extension, partOf(index, extension));
      }
      String text = partOf(0, extension) + "total(3).then((sum) => console.log(sum));\n";
      String file = launcher.write("part0." + extension, text);
      Supplier<Trace> trace =
          () -> {
            RealFolder folder = RealFolder.around(Path.of(file));
            return new Simulation()
                .run(new Source(folder.entry(), text), Settings.DEFAULT.withFolder(folder));
          };
      Samples node = new Samples();
      Samples ours = new Samples();
      for (int round = 0; round < PROJECT_WARM_UP; round++) {
        medianOf(() -> requireNonNull(trace.get()));
      }
      for (int round = 0; round < 3 * ROUNDS; round++) {
        Launcher.Timed real = launcher.succeed(launcher.node(file));
        long start = System.nanoTime();
        Trace traced = trace.get();
        ours.add(Samples.millisSince(start));
        node.add(real.millis());
        if (!traced.textOn(Output.Channel.STDOUT).strip().equals(real.output())) {
          throw new IllegalStateException(file + " prints otherwise on Node");
        }
      }
      report(
          "a project of %d .%s files: %.1f ms, %.2f× node FILE (%.0f ms)",
          PROJECT_FILES, extension, ours.median(), ours.median() / node.median(), node.median());
    }
  }

  private static String partOf(int index, String extension) {
    boolean isModule = extension.equals("mjs");
    StringBuilder text = new StringBuilder();
    StringBuilder parts = new StringBuilder();
    for (int child = 2 * index + 1; child <= 2 * index + 2 && child < PROJECT_FILES; child++) {
      text.append(
          isModule
              ? "import { total as t%d } from './part%<d.mjs';\n".formatted(child)
              : "const { total: t%d } = require('./part%<d.cjs');\n".formatted(child));
      parts.append("t").append(child).append(", ");
    }
    return text
        + """
        const parts = [%s];
        class Account {
          constructor(rate) {
            this.rate = rate;
          }
          charge(amount) {
            if (amount < 0) throw new RangeError(`cannot charge ${amount}`);
            return amount * this.rate;
          }
        }
        const account = new Account(%d);
        async function total(amount) {
          let sum = account.charge(amount);
          for (const part of parts) sum += await part(amount);
          return sum;
        }
        %s
        """
            .formatted(parts, index, isModule ? "export { total };" : "exports.total = total;");
  }

  /** Every answer about every lesson, and the opening of each of its folds, in a warm process. */
  static void answers() {
    Simulator simulator = new Simulation();
    Samples answers = new Samples();
    Samples folds = new Samples();
    int asked = 0;
    for (int round = 0; round < ROUNDS; round++) {
      Course.bundled()
          .lessons()
          .forEach(lesson -> AnswerTimes.of(simulator.run(lesson.program(), settingsOf(lesson))));
    }
    for (Lesson lesson : Course.bundled().lessons()) {
      Trace trace = simulator.run(lesson.program(), settingsOf(lesson));
      AnswerTimes times = AnswerTimes.of(trace);
      asked += times.answers();
      answers.add((times.firstRead() + times.slowest()) / 1e6);
      for (Step step : trace.steps()) {
        if (step.event() instanceof Event.Folded fold && fold.opening() != null) {
          Settings opened = settingsOf(lesson).withUnfoldings(List.of(fold.opening()));
          double millis = medianOf(() -> simulator.run(lesson.program(), opened));
          folds.add(millis);
          if (millis >= 100) {
            report("  over the target: a fold of %s, %.0f ms", lesson.id(), millis);
          }
        }
      }
    }
    report(
        "%d answers: each lesson's slowest has a median of %.1f ms, and the longest takes %.0f ms",
        asked, answers.median(), answers.percentile(100));
    report(
        "%d folds opened: median %.1f ms, longest %.0f ms",
        folds.count(), folds.median(), folds.percentile(100));
  }

  static void sockets() {
    Source program =
        new Source(
            "main.js",
            """
            const net = require('net');
            let left = 10;
            setTimeout(() => console.log('timer'), 10);
            const server = net.createServer((peer) => peer.on('data', (data) => peer.end(data)));
            server.listen(0, () => {
              for (let i = 0; i < 10; i++) {
                const client = net.connect(server.address().port, 'localhost', () => client.write(`${i}`));
                client.on('data', (data) => console.log(`echo ${data}`));
                client.on('close', () => --left || server.close());
              }
            });""");
    Runnable search = () -> new Simulation().outcomes(program, Settings.DEFAULT);
    double cold = medianOf(search);
    Samples.report(
        "the orders of ten sockets: %.0f ms, and %.0f ms at first", medianOf(search), cold);
  }

  private static Settings settingsOf(Lesson lesson) {
    return lesson.needs().settings().withMaxOps(Settings.EDITING_MAX_OPS);
  }

  private static double medianOf(Runnable work) {
    Samples times = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      work.run();
      times.add(Samples.millisSince(start));
    }
    return times.median();
  }

  static void callbacks(Launcher launcher) throws IOException, InterruptedException {
    for (String count : List.of("2000000", "20000000")) {
      Launcher.Timed timed =
          launcher.succeed(
              launcher.looplanes(
                  "256m", "run", "--max-ops", "0", PROGRAMS + "callbacks.js", "--", count));
      report("%s in a 256 MB heap: %.0f ms", timed.output(), timed.millis());
    }
  }

  /** The lessons' times, as shares of Node's. */
  private static final class Shares {
    private final Samples millis = new Samples();
    private final Samples shares = new Samples();
    private final Map<String, Double> byLesson = new LinkedHashMap<>();

    void add(String lesson, double ours, double node) {
      millis.add(ours);
      shares.add(ours / node);
      byLesson.put(lesson, ours / node);
    }

    void print(String what, double target) {
      report(
          "%s, %d lessons: median %.1f ms, longest %.0f ms; median %.3f× node FILE, worst %.2f×",
          what,
          millis.count(),
          millis.median(),
          millis.percentile(100),
          shares.median(),
          shares.percentile(100));
      byLesson.forEach(
          (lesson, share) -> {
            if (share >= target) {
              report("  over the target: %s, %.2f×", lesson, share);
            }
          });
    }
  }
}
