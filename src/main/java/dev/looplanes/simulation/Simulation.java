package dev.looplanes.simulation;

import static java.util.Objects.requireNonNull;

import dev.looplanes.host.node.Hints;
import dev.looplanes.host.node.Launch;
import dev.looplanes.host.node.NodeRun;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Parser;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.loop.Choices;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Recorder;
import dev.looplanes.trace.Trace;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs programs on the simulated Node. */
public final class Simulation implements Simulator {
  /**
   * Recursion through built-ins uses Java's stack, and must reach the program's own limit first.
   */
  private static final long STACK_BYTES = 256L << 20;

  private static final long WORK_BETWEEN_REPORTS = 10_000_000;

  @Override
  public Trace run(Source source, Settings settings, Consumer<Progress> progress) {
    FutureTask<Trace> run = new FutureTask<>(() -> simulate(source, settings, progress));
    Thread thread = new Thread(null, run, "looplanes-engine", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    boolean interrupted = false;
    while (true) {
      try {
        Trace trace = run.get();
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
        return trace;
      } catch (InterruptedException e) {
        interrupted = true;
        thread.interrupt();
      } catch (ExecutionException e) {
        throw new IllegalStateException("The engine failed", e.getCause());
      }
    }
  }

  private static Trace simulate(Source source, Settings settings, Consumer<Progress> progress) {
    ModuleSystem system =
        settings.moduleSystem() != null ? settings.moduleSystem() : systemOf(source);
    if (source.text().length() > Source.MAX_LENGTH) {
      return NodeRun.refused(
          source,
          system,
          new Ending.LimitReached(Limit.SOURCE_SIZE, Source.MAX_LENGTH, null, null, 0));
    }
    Program program;
    try {
      program = Parser.parse(source, system);
    } catch (SyntaxException e) {
      return NodeRun.refused(source, system, endingFor(source, e));
    }
    long budget = settings.maxOps() == Settings.UNLIMITED ? Long.MAX_VALUE : settings.maxOps();
    Recorder.Detail detail =
        settings.showInternals() ? Recorder.Detail.WITH_INTERNALS : Recorder.Detail.PROGRAM;
    NodeRun run =
        new NodeRun(new Launch(program, settings.arguments(), budget, detail, Choices.DEFAULT));
    settings.signals().forEach(signal -> run.signal(signal.name(), signal.at()));
    long[] nextReport = {WORK_BETWEEN_REPORTS};
    return run.run(
        () -> {
          if (run.workDone() >= nextReport[0]) {
            nextReport[0] += WORK_BETWEEN_REPORTS;
            progress.accept(new Progress(run.soFar(), run.workDone(), run.now()));
          }
        });
  }

  /**
   * As Node decides: by extension, and else as CommonJS unless that fails on what only a module may
   * hold.
   */
  private static ModuleSystem systemOf(Source source) {
    if (source.fileName().endsWith(".mjs")) {
      return ModuleSystem.ES_MODULE;
    }
    if (source.fileName().endsWith(".cjs") || source.text().length() > Source.MAX_LENGTH) {
      return ModuleSystem.COMMONJS;
    }
    SyntaxException.Kind fault = faultIn(source, ModuleSystem.COMMONJS);
    boolean mayBeModule =
        fault == SyntaxException.Kind.TOP_LEVEL_AWAIT
            || fault == SyntaxException.Kind.REDECLARED_MODULE_VARIABLE;
    return fault == SyntaxException.Kind.MODULE_SYNTAX
            || (mayBeModule && faultIn(source, ModuleSystem.ES_MODULE) == null)
        ? ModuleSystem.ES_MODULE
        : ModuleSystem.COMMONJS;
  }

  private static SyntaxException.@Nullable Kind faultIn(Source source, ModuleSystem system) {
    try {
      Parser.parse(source, system);
      return null;
    } catch (SyntaxException e) {
      return e.kind();
    }
  }

  private static Ending endingFor(Source source, SyntaxException error) {
    String message = requireNonNull(error.getMessage());
    return switch (error.kind()) {
      case UNSUPPORTED -> new Ending.Unsupported(message, error.span());
      case NESTED_TOO_DEEPLY ->
          new Ending.LimitReached(Limit.SOURCE_NESTING, 0, error.span(), null, 0);
      default -> new Ending.InvalidSyntax(message, error.span(), Hints.forSyntax(source, error));
    };
  }
}
