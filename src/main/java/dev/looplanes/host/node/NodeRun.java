package dev.looplanes.host.node;

import dev.looplanes.host.bridge.Agent;
import dev.looplanes.host.bridge.Execution;
import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Halt;
import dev.looplanes.loop.Clock;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.traffic.OutsideRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a program as a Node process. */
public final class NodeRun extends Execution {

  private final ProcessSetup setup;
  private final Engine engine;

  public NodeRun(ProcessSetup setup) {
    super(setup.runtime(), setup.program());
    this.setup = setup;
    this.engine = new Engine(setup, new ThreadScheduler(setup), null);
  }

  /** Has a signal arrive at the given simulated time. */
  public void signal(String name, long at) {
    Signals.expect(engine, name, at);
  }

  /** Has clients outside the process send these. */
  public void request(List<OutsideRequest> requests) {
    engine.clients.send(requests, engine.loop);
  }

  @Override
  protected List<Exchange> exchangesAt(Ending ending) {
    return engine.clients.conclude(ending);
  }

  @Override
  protected Agent agent() {
    return engine;
  }

  @Override
  protected Stop runToTheEnd(Runnable onProgress) {
    Runnable checkpoint =
        () -> {
          // Each thread has the budget to itself, and all together have twice that.
          if (workDone() / 2 > setup.budget()) {
            throw new Halt.OutOfWork();
          }
          onProgress.run();
        };
    engine.realm.meter().onProgress(checkpoint);
    engine.threads.onProgress(checkpoint);
    NodeThread main = new NodeThread(engine);
    engine.clock.beginFirstTurn();
    for (boolean alive = main.start(); alive; alive = main.turn()) {
      engine.threads.catchUpWith(engine.loop);
      boolean sleepsForGood = engine.loop.pollReturnsAt() == Clock.NEVER;
      if ((sleepsForGood || engine.loop.sleepsOnlyForATimer())
          && engine.clients.areServed(sleepsForGood)) {
        engine.loop.sleepForever();
        return new Stop(new Ending.Served(), "");
      }
      if (sleepsForGood) {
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

  @Override
  protected @Nullable Span culprit() {
    WorkerThread worker = engine.threads.running();
    Engine culprit = worker == null ? engine : worker.engine();
    return culprit.modules.culprit();
  }

  @Override
  public long workDone() {
    return engine.realm.meter().spent() + engine.threads.workersWork();
  }

  @Override
  public List<Integer> placesOfWrites() {
    return engine.terminal.places();
  }

  /** The trace of a program that never starts. */
  public static Trace refused(
      Environment runtime, Source source, ModuleSystem system, Ending ending) {
    String report =
        ending instanceof Ending.InvalidSyntax syntax
            ? CrashReport.syntaxError(runtime, source, system, syntax)
            : "";
    return neverStarted(runtime, source, system, ending, report);
  }
}
