package dev.looplanes.js.syntax;

/** How a property is named in a literal, class, pattern or access. */
public sealed interface Key {
  /** An identifier or a string. A number is {@link Computed}. */
  record Named(String name) implements Key {}

  record Computed(Expression expression) implements Key {}

  /** The name includes its {@code #}. */
  record Private(String name) implements Key {}
}
