package dev.looplanes.js.syntax;

/** A program's text and its file's path below the project's folder, with {@code /}. */
public record Source(String fileName, String text, boolean isPasted) {
  /** Longer sources are refused before they are parsed. */
  public static final int MAX_LENGTH = 1 << 20;

  /**
   * Drops a byte order mark and turns every line ending into a line feed, as the editor holds it.
   */
  public Source {
    int start = 0;
    while (text.startsWith("\uFEFF", start)) {
      start++;
    }
    text = text.substring(start).replace("\r\n", "\n").replace('\r', '\n');
  }

  /** A file, whose name says what language it is in. That of pasted code is made up. */
  public Source(String fileName, String text) {
    this(fileName, text, false);
  }

  public boolean isTypeScript() {
    return fileName.endsWith(".ts") || fileName.endsWith(".mts") || fileName.endsWith(".cts");
  }

  public Span span() {
    return new Span(fileName, 0, text.length(), 1);
  }

  public String textOf(Span span) {
    return text.substring(span.start(), span.end());
  }

  /** The column at which the span starts, from 1. */
  public int columnOf(Span span) {
    return span.start() - text.lastIndexOf('\n', span.start() - 1);
  }

  /** The whole line on which the span starts. */
  public String lineOf(Span span) {
    int end = text.indexOf('\n', span.start());
    return text.substring(span.start() - columnOf(span) + 1, end < 0 ? text.length() : end);
  }
}
