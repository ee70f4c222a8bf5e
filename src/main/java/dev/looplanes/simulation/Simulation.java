package dev.looplanes.simulation;

import static java.util.Objects.requireNonNull;

import dev.looplanes.host.bridge.Compilation;
import dev.looplanes.host.bridge.Execution;
import dev.looplanes.host.browser.PageRun;
import dev.looplanes.host.browser.PageSetup;
import dev.looplanes.host.node.ModuleSystems;
import dev.looplanes.host.node.NodeRun;
import dev.looplanes.host.node.ParsedFiles;
import dev.looplanes.host.node.ProcessSetup;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.parser.Parser;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.quickfix.SyntaxHints;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.simulation.search.Search;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.recording.Recorder;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Snapshot;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs programs on the simulated runtimes. */
public final class Simulation implements Simulator {
  /**
   * Recursion through built-ins uses Java's stack, and must reach the program's own limit first.
   */
  private static final long STACK_BYTES = 256L << 20;

  private static final long WORK_BETWEEN_REPORTS = 10_000_000;

  /** However small a run's budget, the search for its orders may take this much. */
  private static final long LEAST_WORK_OF_A_SEARCH = 250_000_000;

  /** What all the runs of one program share. */
  private record Parsed(Compilation entry, ParsedFiles others) {}

  @Override
  public Trace run(Source source, Settings settings, Consumer<Progress> progress) {
    return onEngineThread(
        () ->
            withProgram(
                source,
                settings,
                program -> trace(program, settings, progress),
                refused -> refused));
  }

  @Override
  public Outcomes outcomes(Source source, Settings settings) {
    return onEngineThread(
        () ->
            withProgram(
                source, settings, program -> explore(program, settings), Outcomes::ofRefused));
  }

  @Override
  public Optional<Snapshot> inspect(
      Source source, Settings settings, State state, Expansion expansion) {
    return onEngineThread(
        () ->
            withProgram(
                source,
                settings,
                program -> tracedRun(program, settings).runTo(state.serial(), expansion),
                refused -> Optional.empty()));
  }

  private static Outcomes explore(Parsed program, Settings settings) {
    return new Search(
            schedule -> newRun(program, settings, Recorder.Detail.NOTHING, schedule),
            Math.min(
                Math.max(budgetOf(settings), LEAST_WORK_OF_A_SEARCH), Settings.DEFAULT_MAX_OPS))
        .outcomes();
  }

  private static <T> T onEngineThread(Supplier<T> work) {
    FutureTask<T> run = new FutureTask<>(work::get);
    Thread thread = new Thread(null, run, "looplanes-engine", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    boolean interrupted = false;
    while (true) {
      try {
        T result = run.get();
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
        return result;
      } catch (InterruptedException e) {
        interrupted = true;
        thread.interrupt();
      } catch (ExecutionException e) {
        throw new IllegalStateException("The engine failed", e.getCause());
      }
    }
  }

  private static <T> T withProgram(
      Source source,
      Settings settings,
      Function<Parsed, T> ifParsed,
      Function<Trace, T> ifRefused) {
    try {
      return parse(source, settings, ifParsed, ifRefused);
    } catch (CancellationException whileParsing) {
      return ifRefused.apply(
          refused(settings.runtime(), source, ModuleSystem.COMMONJS, new Ending.Cancelled()));
    }
  }

  private static <T> T parse(
      Source source,
      Settings settings,
      Function<Parsed, T> ifParsed,
      Function<Trace, T> ifRefused) {
    ParsedFiles others = new ParsedFiles(settings.runtime(), settings.folder());
    ModuleSystem declared =
        settings.moduleSystem() != null ? settings.moduleSystem() : others.declaredSystemOf(source);
    ModuleSystem system = ModuleSystems.choose(settings.runtime(), source, declared);
    if (source.text().length() > Source.MAX_LENGTH) {
      return ifRefused.apply(
          refused(
              settings.runtime(),
              source,
              system,
              new Ending.LimitReached(Limit.SOURCE_SIZE, Source.MAX_LENGTH, null, null, 0)));
    }
    Program program;
    try {
      program =
          settings.runtime().stripsTypes()
              ? Parser.parse(source, system)
              : Parser.parseJavaScript(source, system, settings.runtime() == Environment.BROWSER);
    } catch (SyntaxException e) {
      return ifRefused.apply(
          refused(settings.runtime(), source, system, endingFor(settings.runtime(), source, e)));
    }
    return ifParsed.apply(new Parsed(new Compilation(program), others));
  }

  private static long budgetOf(Settings settings) {
    return settings.maxOps() == Settings.UNLIMITED ? Long.MAX_VALUE : settings.maxOps();
  }

  private static Trace refused(
      Environment runtime, Source source, ModuleSystem system, Ending ending) {
    return runtime == Environment.BROWSER
        ? PageRun.refused(source, system, ending)
        : NodeRun.refused(runtime, source, system, ending);
  }

  private static Execution newRun(
      Parsed program, Settings settings, Recorder.Detail detail, Schedule schedule) {
    Execution run = onItsRuntime(program, settings, detail, schedule);
    run.answerWith(settings.traffic().replies());
    return run;
  }

  private static Execution onItsRuntime(
      Parsed program, Settings settings, Recorder.Detail detail, Schedule schedule) {
    if (settings.runtime() == Environment.BROWSER) {
      return new PageRun(
          new PageSetup(
              program.entry,
              settings.click(),
              settings.hiddenSeconds(),
              budgetOf(settings),
              detail,
              schedule));
    }
    NodeRun run =
        new NodeRun(
            new ProcessSetup(
                settings.runtime(),
                program.entry,
                program.others,
                settings.arguments(),
                budgetOf(settings),
                detail,
                schedule));
    settings.signals().forEach(signal -> run.signal(signal.name(), signal.at()));
    run.request(settings.traffic().requests());
    return run;
  }

  private static Execution tracedRun(Parsed program, Settings settings) {
    Recorder.Detail detail =
        settings.showInternals() ? Recorder.Detail.WITH_INTERNALS : Recorder.Detail.PROGRAM;
    Execution run = newRun(program, settings, detail, settings.order().newSchedule());
    run.open(settings.unfoldings());
    return run;
  }

  private static Trace trace(Parsed program, Settings settings, Consumer<Progress> progress) {
    Execution run = tracedRun(program, settings);
    long[] nextReport = {WORK_BETWEEN_REPORTS};
    return run.run(
        () -> {
          if (run.workDone() >= nextReport[0]) {
            nextReport[0] += WORK_BETWEEN_REPORTS;
            progress.accept(new Progress(run.soFar(), run.workDone(), run.now()));
          }
        });
  }

  private static Ending endingFor(Environment runtime, Source source, SyntaxException error) {
    String message = requireNonNull(error.getMessage());
    return switch (error.kind()) {
      case UNSUPPORTED -> new Ending.Unsupported(message, error.span());
      case NESTED_TOO_DEEPLY ->
          new Ending.LimitReached(Limit.SOURCE_NESTING, 0, error.span(), null, 0);
      default ->
          new Ending.InvalidSyntax(
              message, error.span(), SyntaxHints.forSyntax(runtime, source, error), error.code());
    };
  }
}
