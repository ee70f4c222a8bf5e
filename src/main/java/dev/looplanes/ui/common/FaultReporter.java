package dev.looplanes.ui.common;

import java.util.concurrent.Executor;

/** Tells the user of a fault in Looplanes itself that nothing else has caught, on any thread. */
public record FaultReporter(Executor uiThread, Notices notices, Words words)
    implements Thread.UncaughtExceptionHandler {
  @Override
  public void uncaughtException(Thread thread, Throwable fault) {
    uiThread.execute(() -> notices.warn(() -> words.get("app.broken", describe(fault))));
  }

  /** The first cause, in one line that the user can pass on. */
  public static String describe(Throwable fault) {
    Throwable cause = fault.getCause();
    if (cause != null) {
      return describe(cause);
    }
    String name = fault.getClass().getSimpleName();
    String message = fault.getMessage();
    return message == null ? name : name + ": " + message.lines().findFirst().orElse("");
  }
}
