package dev.looplanes.js.vm;

/** All that the language needs from the world around it. */
public interface Host {
  /** What {@code Date.now()} gives: a reading of the simulated clock. */
  double epochMillis();

  /** Simulated time since the process began. */
  double elapsedMillis();
}
