package dev.looplanes.js.syntax;

import java.util.concurrent.CancellationException;

/** Lets an interrupt end the reading and compiling of a long source, where no meter runs yet. */
public final class Cancellation {
  private Cancellation() {}

  /** Throws {@link CancellationException} if this thread is interrupted, which it stays. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
