package dev.looplanes.js.syntax.lexer;

/** A stretch of source to colour: offsets in UTF-16 units, the end exclusive. */
public record Highlight(int start, int end, Style style) {
  /** What the stretch is. Plain text has no style. */
  public enum Style {
    KEYWORD,
    STRING,
    NUMBER,
    COMMENT,
    REGEX,
    /** A name that is being called or declared as a function. */
    CALL
  }
}
