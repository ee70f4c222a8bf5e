package dev.looplanes.js.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function of any kind. An arrow's expression body is one return statement with the expression's
 * span.
 *
 * @param span all that {@code toString} gives, so a method's name too
 * @param name only what follows the {@code function} keyword
 */
public record FunctionNode(
    Span span,
    Kind kind,
    @Nullable String name,
    List<Pattern> parameters,
    @Nullable Pattern rest,
    List<Statement> body,
    boolean isAsync,
    boolean isGenerator,
    boolean isStrict)
    implements Node {
  /** Decides what {@code this}, {@code new} and {@code super} mean for the function. */
  public enum Kind {
    PLAIN,
    ARROW,
    METHOD,
    GETTER,
    SETTER,
    CONSTRUCTOR,
    DERIVED_CONSTRUCTOR
  }
}
