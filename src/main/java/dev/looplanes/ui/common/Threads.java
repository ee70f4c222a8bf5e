package dev.looplanes.ui.common;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Background threads, which never keep the application from ending. */
public final class Threads {
  private static final int CLOSING_SECONDS = 2;

  private Threads() {}

  public static ThreadFactory named(String job) {
    return work -> {
      Thread thread = new Thread(work, "looplanes-" + job);
      thread.setDaemon(true);
      return thread;
    };
  }

  /** Takes no more work, and waits briefly for what is queued, which ending would cut off. */
  public static void finish(ExecutorService worker) {
    worker.shutdown();
    try {
      worker.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
