package dev.looplanes.ui.common;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/**
 * Work off the UI thread, one piece at a time. Starting again interrupts the piece before, and
 * nothing more is heard of it. Call it on the UI thread only.
 */
public final class BackgroundJob implements AutoCloseable {
  /** Where the latest piece of work stands. */
  public enum State {
    IDLE,
    RUNNING,
    /** Running for long enough that the user should see progress and be able to stop it. */
    SLOW,
    /** The user stopped it, or it failed, so its result will not come. */
    STOPPED;

    /** Whether the user should be told why the result is not there. */
    public boolean needsAttention() {
      return this == SLOW || this == STOPPED;
    }
  }

  private static final Duration SLOW_AFTER = Duration.ofMillis(300);

  private final ScheduledExecutorService worker;
  private final Executor uiThread;
  private final Consumer<Throwable> onFault;
  private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.IDLE);
  private @Nullable Future<?> current;
  private Consumer<Executor> lastWork = report -> {};
  private long latest;

  /** A fault goes to the UI thread's handler of uncaught exceptions, which tells the user. */
  public BackgroundJob(String name, Executor uiThread) {
    this(
        name,
        uiThread,
        fault -> {
          Thread thread = Thread.currentThread();
          thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
        });
  }

  /** Whatever the work throws is given to {@code onFault}, on the UI thread. */
  public BackgroundJob(String name, Executor uiThread, Consumer<Throwable> onFault) {
    this.worker = Executors.newSingleThreadScheduledExecutor(Threads.named(name));
    this.uiThread = uiThread;
    this.onFault = onFault;
  }

  public ReadOnlyObjectProperty<State> state() {
    return state.getReadOnlyProperty();
  }

  /** Whether work has been started, and has neither ended nor been dropped. */
  public boolean isBusy() {
    return state.get() == State.RUNNING || state.get() == State.SLOW;
  }

  /** The result is used on the UI thread. */
  public <T> void compute(Supplier<T> work, Consumer<T> use) {
    start(
        report -> {
          T result = work.get();
          report.execute(() -> use.accept(result));
        });
  }

  /** The work is given the way to report back on the UI thread, as often as it likes. */
  public void start(Consumer<Executor> work) {
    startAfter(Duration.ZERO, work);
  }

  public void startAfter(Duration pause, Consumer<Executor> work) {
    abandon(State.RUNNING);
    if (worker.isShutdown()) {
      return;
    }
    lastWork = work;
    long mine = latest;
    Executor report =
        news ->
            uiThread.execute(
                () -> {
                  if (mine == latest) {
                    news.run();
                  }
                });
    current = worker.schedule(() -> perform(work, report), pause.toMillis(), MILLISECONDS);
    // By the clock, since work that is stuck reports nothing.
    CompletableFuture.delayedExecutor(pause.plus(SLOW_AFTER).toMillis(), MILLISECONDS, report)
        .execute(() -> state.set(State.SLOW));
  }

  private void perform(Consumer<Executor> work, Executor report) {
    try {
      work.accept(report);
      report.execute(() -> end(State.IDLE));
    } catch (RuntimeException | Error fault) {
      report.execute(
          () -> {
            end(State.STOPPED);
            onFault.accept(fault);
          });
    }
  }

  /** Drops work whose result is no longer wanted. */
  public void cancel() {
    abandon(State.IDLE);
  }

  /** Drops the work because the user will not wait for it. */
  public void stop() {
    abandon(State.STOPPED);
  }

  /** Asks the work to end early. Unlike after {@link #stop}, what it then reports is heard. */
  public void interrupt() {
    if (current != null) {
      current.cancel(true);
    }
  }

  /** Starts the latest work over. */
  public void retry() {
    start(lastWork);
  }

  private void abandon(State next) {
    interrupt();
    end(next);
  }

  private void end(State next) {
    latest++;
    state.set(next);
  }

  @Override
  public void close() {
    latest++;
    worker.shutdownNow();
  }
}
