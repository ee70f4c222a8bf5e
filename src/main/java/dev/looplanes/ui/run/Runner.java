package dev.looplanes.ui.run;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Progress;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Threads;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one program at a time off the UI thread. Nothing is heard of a run that was replaced. */
final class Runner implements AutoCloseable {
  /** Called on the UI thread. */
  interface Listener {
    void progressed(Progress progress);

    void finished(Trace trace);

    /** The simulator itself broke. */
    void failed(Throwable fault);
  }

  private final Simulator simulator;
  private final Executor uiThread;
  private final ScheduledExecutorService worker =
      Executors.newSingleThreadScheduledExecutor(Threads.named("run"));
  private @Nullable Future<?> current;
  private long latest;

  Runner(Simulator simulator, Executor uiThread) {
    this.simulator = simulator;
    this.uiThread = uiThread;
  }

  void start(Source source, Settings settings, Duration pause, Listener listener) {
    interrupt();
    long run = ++latest;
    current =
        worker.schedule(
            () -> simulate(run, source, settings, listener),
            pause.toMillis(),
            TimeUnit.MILLISECONDS);
  }

  /** A run that has begun still finishes, as cancelled. */
  void interrupt() {
    if (current != null) {
      current.cancel(true);
    }
  }

  private void simulate(long run, Source source, Settings settings, Listener listener) {
    // Reports that come faster than the window can draw them replace one another.
    AtomicReference<@Nullable Progress> unread = new AtomicReference<>();
    Consumer<Progress> report =
        progress -> {
          if (unread.getAndSet(progress) == null) {
            deliver(run, () -> listener.progressed(requireNonNull(unread.getAndSet(null))));
          }
        };
    try {
      Trace trace = simulator.run(source, settings, report);
      deliver(run, () -> listener.finished(trace));
    } catch (RuntimeException | Error fault) {
      deliver(run, () -> listener.failed(fault));
    }
  }

  private void deliver(long run, Runnable news) {
    uiThread.execute(
        () -> {
          if (run == latest) {
            news.run();
          }
        });
  }

  @Override
  public void close() {
    latest++;
    worker.shutdownNow();
  }
}
