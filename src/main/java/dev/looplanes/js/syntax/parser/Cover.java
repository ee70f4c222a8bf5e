package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the tree does not keep about an expression that may yet turn out to be a pattern or an
 * arrow's parameters. With this, nothing is ever parsed twice.
 */
final class Cover {
  private final Set<Node> parenthesized = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Node> beforeComma = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Faults such as {@code {a = 1}} that are none in a pattern, in source order. */
  private final Deque<SyntaxException> unlessPattern = new ArrayDeque<>();

  void noteParenthesized(Expression expression) {
    parenthesized.add(expression);
  }

  boolean isParenthesized(Node node) {
    return parenthesized.contains(node);
  }

  /** A spread may have a comma after it, but a rest may not. */
  void noteCommaAfter(Expression spread) {
    beforeComma.add(spread);
  }

  boolean hasCommaAfter(Expression spread) {
    return beforeComma.contains(spread);
  }

  boolean mayBecomePattern(Expression expression) {
    return (expression instanceof Expression.ObjectLiteral
            || expression instanceof Expression.ArrayLiteral)
        && !isParenthesized(expression);
  }

  void faultUnlessPattern(Span where, String message) {
    unlessPattern.add(CommonErrors.at(where, message));
  }

  /** Settles that all from the start on is a pattern. */
  void acceptPattern(Span start) {
    takeFirstFaultSince(start);
  }

  /** Settles that all from the start on is an expression. */
  void requireExpression(Span start) {
    SyntaxException fault = takeFirstFaultSince(start);
    if (fault != null) {
      throw fault;
    }
  }

  private @Nullable SyntaxException takeFirstFaultSince(Span start) {
    SyntaxException first = null;
    while (!unlessPattern.isEmpty() && unlessPattern.getLast().span().start() >= start.start()) {
      first = unlessPattern.removeLast();
    }
    return first;
  }
}
