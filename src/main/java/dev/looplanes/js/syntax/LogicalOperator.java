package dev.looplanes.js.syntax;

/** The operators that may skip their right side. */
public enum LogicalOperator {
  AND,
  OR,
  NULLISH
}
