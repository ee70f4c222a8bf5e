package dev.looplanes.js.syntax;

/** A stretch of source: offsets in UTF-16 units, the end exclusive, and its first line, from 1. */
public record Span(int start, int end, int line) {
  public Span through(Span last) {
    return new Span(start, last.end, line);
  }
}
