package dev.looplanes.js.syntax;

/** One entry of an object literal. */
public sealed interface ObjectMember {
  /** Also the shorthand form, whose value is the identifier. */
  record Entry(Key key, Expression value) implements ObjectMember {}

  /** A method, getter or setter, as the function's kind says. */
  record Method(Key key, FunctionNode function) implements ObjectMember {}

  record Copy(Expression source) implements ObjectMember {}

  /** The literal {@code __proto__: value}. */
  record Prototype(Expression value) implements ObjectMember {}
}
