package dev.looplanes.js.syntax;

/** Prefix operators, without {@code ++}, {@code --} and {@code await}. */
public enum UnaryOperator {
  NEGATE,
  PLUS,
  NOT,
  BIT_NOT,
  TYPEOF,
  VOID,
  DELETE
}
