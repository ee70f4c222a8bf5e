package dev.looplanes.host.node;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.vm.Meter;
import dev.looplanes.loop.EventLoop;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Recorder;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.List;

/** One run of a program as a Node process. */
public final class NodeRun {

  private final Launch launch;
  private final Engine engine;

  public NodeRun(Launch launch) {
    this.launch = launch;
    this.engine = new Engine(launch, new Threads(launch), null);
  }

  /** Has a signal arrive at the given simulated time. */
  public void signal(String name, long at) {
    Signals.expect(engine, name, at);
  }

  /** Runs to the end, calling the listener now and then on the way. */
  public Trace run(Runnable onProgress) {
    Runnable checkpoint =
        () -> {
          // Each thread has the budget to itself, and all together have twice that.
          if (workDone() / 2 > launch.budget()) {
            throw new Halt.OutOfWork();
          }
          onProgress.run();
        };
    engine.realm.meter().onProgress(checkpoint);
    engine.threads.onProgress(checkpoint);
    Stop stop;
    try {
      stop = runToTheEnd(new NodeThread(engine));
    } catch (Stop early) {
      stop = early;
    } catch (StackOverflowError | OutOfMemoryError beyondTheCounts) {
      stop = new Stop(endingFor(new Halt.OutOfMemory()), "");
    } catch (Halt halt) {
      stop = new Stop(endingFor(halt), "");
    }
    engine.tracer.recorder().ended(stop.ending(), stop.report());
    return soFar();
  }

  private Stop runToTheEnd(NodeThread main) {
    for (boolean alive = main.start(); alive; alive = main.turn()) {
      engine.threads.catchUpWith(engine.loop);
      if (engine.loop.pollReturnsAt() == EventLoop.NEVER) {
        engine.loop.sleepForever();
        Span keeper =
            engine.loop.handles().stream()
                .filter(Handle::keepsAlive)
                .findFirst()
                .map(Handle::origin)
                .orElse(null);
        return new Stop(engine.limitReached(Limit.WAITING_FOREVER, 0, keeper), "");
      }
    }
    return main.finish();
  }

  private Ending endingFor(Halt halt) {
    WorkerThread worker = engine.threads.running();
    Engine culprit = worker == null ? engine : worker.engine();
    Span span = culprit.launch.source().equals(launch.source()) ? culprit.callbacks.origin() : null;
    if (halt instanceof Halt.Unsupported unsupported) {
      return new Ending.Unsupported(unsupported.feature(), span);
    }
    if (halt instanceof Halt.OutOfMemory) {
      return engine.limitReached(Limit.MEMORY, Meter.MAX_HEAP_MEGABYTES, span);
    }
    return halt instanceof Halt.OutOfWork
        ? engine.limitReached(Limit.WORK, launch.budget(), span)
        : new Ending.Cancelled();
  }

  public Trace soFar() {
    Recorder recorder = engine.tracer.recorder();
    return new Trace(
        launch.source(),
        launch.program().moduleSystem(),
        launch.runtime(),
        EventLoop.LANES,
        recorder.steps(),
        recorder.outputs());
  }

  public long workDone() {
    return engine.realm.meter().spent() + engine.threads.workersWork();
  }

  public boolean hasReadTheClock() {
    return engine.threads.clockWasRead;
  }

  /** Equal for two runs if the same callbacks printed, in the same order. */
  public String printers() {
    return engine.terminal.printers().describe();
  }

  public long now() {
    return engine.clock.now();
  }

  /** The trace of a program that never starts. */
  public static Trace refused(
      Environment runtime, Source source, ModuleSystem system, Ending ending) {
    String report =
        ending instanceof Ending.InvalidSyntax syntax
            ? CrashReport.syntaxError(runtime, source, system, syntax)
            : "";
    List<Output> outputs =
        report.isEmpty()
            ? List.of()
            : List.of(new Output(Output.Channel.STDERR, report, Lane.PROCESS, 0, 0));
    State state =
        new State(0, 0, null, null, Listing.empty(), Backlog.NONE, Listing.empty(), outputs.size());
    return new Trace(
        source,
        system,
        runtime,
        EventLoop.LANES,
        List.of(new Step(new Event.Ended(ending), ending.span(), state)),
        outputs);
  }
}
