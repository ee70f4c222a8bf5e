package dev.looplanes.js.syntax;

/** Why a source cannot be parsed. The message is V8's. */
public final class SyntaxException extends RuntimeException {
  /** The causes that Looplanes can say more about than V8 does. */
  public enum Kind {
    GENERAL,
    /** The input ended inside a bracket, template or comment; the span is where that opened. */
    UNCLOSED,
    CURLY_QUOTE,
    INVISIBLE_CHARACTER,
    MARKDOWN_FENCE,
    /** {@code import}, {@code export} or {@code import.meta} in CommonJS. */
    MODULE_SYNTAX,
    /** {@code await} outside every function, in CommonJS. */
    TOP_LEVEL_AWAIT,
    /** {@code await} in a function that is not async. */
    AWAIT_OUTSIDE_ASYNC,
    /** A top-level {@code const require} or the like, in CommonJS. */
    REDECLARED_MODULE_VARIABLE,
    /** Valid in Node but outside the subset. The message is the feature's name. */
    UNSUPPORTED,
    NESTED_TOO_DEEPLY
  }

  private final Kind kind;
  private final transient Span span;

  public SyntaxException(Kind kind, String message, Span span) {
    super(message, null, false, false);
    this.kind = kind;
    this.span = span;
  }

  public Kind kind() {
    return kind;
  }

  public Span span() {
    return span;
  }
}
