package dev.looplanes.js.vm;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;

/** A statement of the program, and how often it has begun. */
public final class Site {
  private final FunctionCode.StatementSite statement;
  long visits;
  int mutedIn = -1;
  private int waitsIn = -1;
  private long waitsFor;

  Site(FunctionCode.StatementSite statement) {
    this.statement = statement;
  }

  public Span span() {
    return statement.span();
  }

  public boolean isDebugger() {
    return statement.isDebugger();
  }

  public long visits() {
    return visits;
  }

  /** Whether this visit comes before the one that {@link #muteUntil} was given. */
  public boolean isMutedIn(int epoch) {
    return epoch == waitsIn && visits < waitsFor;
  }

  /**
   * Stops reports of it in the watcher's epoch, until that visit. The interpreter itself holds them
   * back only if that is {@link Long#MAX_VALUE}, which keeps its test to one comparison.
   */
  public void muteUntil(long visit, int epoch) {
    mutedIn = visit == Long.MAX_VALUE ? epoch : mutedIn;
    waitsIn = epoch;
    waitsFor = visit;
  }
}
