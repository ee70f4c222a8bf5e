package dev.looplanes.js.vm;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;

/** A statement of the program, and how often it has begun. */
public final class Site {
  private final FunctionCode.StatementSite statement;
  long visits;
  int mutedIn = -1;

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

  /** Stops reports of it for the rest of the watcher's epoch. */
  public void mute(int epoch) {
    mutedIn = epoch;
  }
}
