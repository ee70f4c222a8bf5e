package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;

/** A statement of the program, and how often it has begun. */
public final class Site {
  private final Span span;
  long visits;
  int mutedIn = -1;

  Site(Span span) {
    this.span = span;
  }

  public Span span() {
    return span;
  }

  public long visits() {
    return visits;
  }

  /** Stops reports of it for the rest of the watcher's epoch. */
  public void mute(int epoch) {
    mutedIn = epoch;
  }
}
