package dev.looplanes.js.syntax.lexer;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * One word of the source.
 *
 * @param value a name, string or template piece with its escapes resolved; otherwise the text
 * @param fault why the token is illegal; or, for a string or number, why strict mode refuses it;
 *     or, for a template piece, why it needs a tag
 */
public record Token(Type type, String value, Span span, @Nullable SyntaxException fault) {
  public enum Type {
    NAME,
    PRIVATE_NAME,
    PUNCTUATOR,
    NUMBER,
    BIGINT,
    STRING,
    /** A piece of a template that a substitution follows. */
    TEMPLATE_PIECE,
    TEMPLATE_END,
    REGEX,
    COMMENT,
    ILLEGAL,
    END
  }

  public Token(Type type, String value, Span span) {
    this(type, value, span, null);
  }

  static Token illegal(Span span, SyntaxException fault) {
    return new Token(Type.ILLEGAL, "", span, fault);
  }

  /** Whether this is the given punctuator, or the given word written without escapes. */
  public boolean is(String text) {
    return (type == Type.PUNCTUATOR || (type == Type.NAME && !isEscaped())) && value.equals(text);
  }

  /** The text of a punctuator or an unescaped word, to switch on; otherwise empty. */
  public String symbol() {
    return is(value) ? value : "";
  }

  public boolean isName() {
    return type == Type.NAME;
  }

  public boolean isEscaped() {
    return value.length() != span.end() - span.start();
  }

  public boolean isTemplate() {
    return type == Type.TEMPLATE_PIECE || type == Type.TEMPLATE_END;
  }
}
