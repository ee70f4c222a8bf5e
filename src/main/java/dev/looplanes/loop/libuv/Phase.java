package dev.looplanes.loop.libuv;

import dev.looplanes.trace.Lane;

/**
 * A stop on the loop at which callbacks may be ready. Poll, which also waits, is {@link PollPhase}.
 */
interface Phase {
  Lane lane();

  /** How many callbacks that the trace shows it would run now. */
  int countReady();

  void run();
}
