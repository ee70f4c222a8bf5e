package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.UnaryOperator;
import java.util.HashSet;
import java.util.Set;

/** The places where a program reads a global or a member only to ask for its {@code typeof}. */
final class TypeTests {
  private final Set<Integer> ends = new HashSet<>();

  TypeTests(Node program) {
    collect(program);
  }

  /** Of all the reads in {@code typeof a.b.c}, only the last ends where the operand does. */
  boolean includes(Span read) {
    return ends.contains(read.end());
  }

  private void collect(Node node) {
    if (node instanceof Expression.Unary unary && unary.operator() == UnaryOperator.TYPEOF) {
      Expression operand =
          unary.operand() instanceof Expression.OptionalChain optional
              ? optional.chain()
              : unary.operand();
      if (operand instanceof Expression.Identifier || operand instanceof Expression.Member) {
        ends.add(operand.span().end());
      }
    }
    Children.forEach(node, this::collect);
  }
}
