package dev.looplanes.ui.common;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Long work off the UI thread. Starting again interrupts it, and nothing more is heard of it. */
public final class Errand implements AutoCloseable {
  private final ExecutorService worker;
  private final Executor uiThread;
  private @Nullable Future<?> current;
  private long latest;

  public Errand(String job, Executor uiThread) {
    this.worker = Executors.newSingleThreadExecutor(Threads.named(job));
    this.uiThread = uiThread;
  }

  /** The work is given the way to report back on the UI thread, as often as it likes. */
  public void start(Consumer<Executor> work) {
    cancel();
    long mine = latest;
    Executor report =
        news ->
            uiThread.execute(
                () -> {
                  if (mine == latest) {
                    news.run();
                  }
                });
    current = worker.isShutdown() ? null : worker.submit(() -> work.accept(report));
  }

  public void cancel() {
    latest++;
    if (current != null) {
      current.cancel(true);
    }
  }

  @Override
  public void close() {
    latest++;
    worker.shutdownNow();
  }
}
