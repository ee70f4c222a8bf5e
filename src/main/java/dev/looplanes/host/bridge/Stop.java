package dev.looplanes.host.bridge;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.Ending;

/** Unwinds to the top when a run ends in the middle of something. */
public final class Stop extends RuntimeException {
  private final transient Ending ending;

  /** The report is what the runtime writes to standard error as it goes. */
  public Stop(Ending ending, String report) {
    super(report, null, false, false);
    this.ending = ending;
  }

  public Ending ending() {
    return ending;
  }

  public String report() {
    return requireNonNull(getMessage());
  }
}
