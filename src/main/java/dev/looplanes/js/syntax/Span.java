package dev.looplanes.js.syntax;

/**
 * A stretch of source: offsets in UTF-16 units, the end exclusive, and its first line, from 1.
 *
 * @param file its {@link Source#fileName}, one string for all the spans of a file
 */
public record Span(String file, int start, int end, int line) {
  public Span through(Span last) {
    return endingAt(last.end);
  }

  public boolean contains(Span inner) {
    return start <= inner.start && inner.end <= end && file.equals(inner.file);
  }

  public boolean startsOnTheLineOf(Span other) {
    return line == other.line && file.equals(other.file);
  }

  public Span endingAt(int offset) {
    return new Span(file, start, offset, line);
  }
}
