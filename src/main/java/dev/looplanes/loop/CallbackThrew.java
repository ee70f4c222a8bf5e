package dev.looplanes.loop;

/** An error has left a callback. The loop hands it to its owner, and goes on if that returns. */
public final class CallbackThrew extends RuntimeException {
  public CallbackThrew(RuntimeException error) {
    super(null, error, false, false);
  }
}
