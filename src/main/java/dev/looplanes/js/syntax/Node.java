package dev.looplanes.js.syntax;

/** A part of the syntax tree. */
public sealed interface Node
    permits Expression, Statement, Pattern, FunctionNode, ClassNode, Program {
  Span span();
}
