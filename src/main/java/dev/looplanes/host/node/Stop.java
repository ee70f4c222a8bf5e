package dev.looplanes.host.node;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.Ending;

/** Unwinds to the top when the process ends in the middle of something. */
final class Stop extends RuntimeException {
  private final transient Ending ending;

  /** The report is what Node writes to standard error as it goes. */
  Stop(Ending ending, String report) {
    super(report, null, false, false);
    this.ending = ending;
  }

  Ending ending() {
    return ending;
  }

  String report() {
    return requireNonNull(getMessage());
  }
}
