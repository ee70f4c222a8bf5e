package dev.looplanes.ui.common;

import java.util.concurrent.ThreadFactory;

/** Background threads, which never keep the application from ending. */
public final class Threads {
  private Threads() {}

  public static ThreadFactory named(String job) {
    return work -> {
      Thread thread = new Thread(work, "looplanes-" + job);
      thread.setDaemon(true);
      return thread;
    };
  }
}
