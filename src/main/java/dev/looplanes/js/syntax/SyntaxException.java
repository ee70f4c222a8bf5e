package dev.looplanes.js.syntax;

import org.jspecify.annotations.Nullable;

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
    /** This and the next four are TypeScript that blanks cannot turn into JavaScript. */
    ENUM,
    PARAMETER_PROPERTY,
    NAMESPACE,
    /** {@code import x = …} or {@code export = …}. */
    MODULE_ASSIGNMENT,
    ANGLE_BRACKET_ASSERTION,
    /** Valid in Node but outside the subset. The message is the feature's name. */
    UNSUPPORTED,
    NESTED_TOO_DEEPLY
  }

  public static final String UNSUPPORTED_TYPESCRIPT = "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX";
  public static final String INVALID_TYPESCRIPT = "ERR_INVALID_TYPESCRIPT_SYNTAX";

  private final Kind kind;
  private final @Nullable String code;
  private final transient Span span;

  public SyntaxException(Kind kind, String message, Span span) {
    this(kind, message, span, null);
  }

  public SyntaxException(Kind kind, String message, Span span, @Nullable String code) {
    super(message, null, false, false);
    this.code = code;
    this.kind = kind;
    this.span = span;
  }

  /** Node's error for TypeScript that it does not run. */
  public static SyntaxException notStrippable(Kind kind, String what, Span span) {
    String message = "TypeScript " + what + " is not supported in strip-only mode";
    return new SyntaxException(kind, message, span, UNSUPPORTED_TYPESCRIPT);
  }

  /** The error's {@code code}, if it comes from the stripping of types and not from V8. */
  public @Nullable String code() {
    return code;
  }

  public Kind kind() {
    return kind;
  }

  public Span span() {
    return span;
  }
}
