package dev.looplanes.ui.common;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Works something out off the UI thread. A new request makes the one before it moot. */
public final class Background implements AutoCloseable {
  private final ExecutorService worker;
  private volatile Object latest = new Object();

  public Background(String job) {
    worker = Executors.newSingleThreadExecutor(Threads.named(job));
  }

  /** The result is used on the UI thread. */
  public <T> void compute(Supplier<T> work, Consumer<T> use) {
    if (worker.isShutdown()) {
      return;
    }
    Object request = new Object();
    latest = request;
    worker.execute(
        () -> {
          if (request.equals(latest)) {
            T result = work.get();
            Platform.runLater(
                () -> {
                  if (request.equals(latest)) {
                    use.accept(result);
                  }
                });
          }
        });
  }

  @Override
  public void close() {
    latest = new Object();
    worker.shutdownNow();
  }
}
