package dev.looplanes.analysis.findings;

import dev.looplanes.js.syntax.ClassNode;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.UnaryOperator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the source does with the promise that a call gives. */
enum PromiseFate {
  DISCARDED,
  RETURNED,
  /** It is in a variable that goes no further than its function. */
  IN_A_VARIABLE,
  /** It is an operand or an argument. */
  USED,
  /**
   * It is put away for other code, which may have no need of it: in a field, a cache or a queue.
   */
  STORED,
  /** The program says that it will not wait: by {@code void}, or by handling any rejection. */
  LET_GO;

  private static final Set<String> LINKS = Set.of("then", "catch", "finally");
  private static final Set<String> STORING = Set.of("set", "add");

  static boolean isLink(Node node) {
    return LINKS.contains(ProgramTree.methodOf(node));
  }

  static boolean handlesRejection(Node link) {
    return link instanceof Expression.Call call
        && (ProgramTree.methodOf(call).equals("catch")
            || (ProgramTree.methodOf(call).equals("then") && call.arguments().size() > 1));
  }

  static PromiseFate of(Expression call, ProgramTree tree) {
    Node value = outermostHolding(call, tree);
    Node user = tree.parentOf(value);
    if (user instanceof Statement.ExpressionStatement) {
      return DISCARDED;
    }
    if (user instanceof Statement.Return || user instanceof Expression.Yield) {
      return isLiteral(value) ? STORED : RETURNED;
    }
    if (isVoid(user)) {
      return LET_GO;
    }
    Node scope = tree.scopeOf(user);
    String variable = localVariableOf(value, user, scope, tree);
    if (variable == null) {
      return stores(user, value) ? STORED : USED;
    }
    return tree.mentionsOf(variable, scope).anyMatch(mention -> leaves(mention, tree))
        ? STORED
        : IN_A_VARIABLE;
  }

  /** Through the expressions that only pass a value on, or wrap it. */
  private static Node outermostHolding(Node node, ProgramTree tree) {
    Node value = node;
    while (true) {
      Node outer = tree.parentOf(value);
      if (!(isLiteral(outer)
          || outer instanceof Expression.OptionalChain
          || outer instanceof Expression.Sequence
          || outer instanceof Expression.Logical
          || (outer instanceof Expression.Conditional choice && choice.test() != value))) {
        return value;
      }
      value = outer;
    }
  }

  private static boolean isLiteral(Node node) {
    return node instanceof Expression.ObjectLiteral || node instanceof Expression.ArrayLiteral;
  }

  private static boolean isVoid(Node node) {
    return node instanceof Expression.Unary unary && unary.operator() == UnaryOperator.VOID;
  }

  private static @Nullable String localVariableOf(
      Node value, Node user, Node scope, ProgramTree tree) {
    if (user instanceof Statement.Variables declared) {
      return declared.declarators().stream()
          .filter(one -> one.value() == value && one.target() instanceof Expression.Identifier)
          .map(one -> ((Expression.Identifier) one.target()).name())
          .findFirst()
          .orElse(null);
    }
    return user instanceof Expression.Assignment assignment
            && assignment.target() instanceof Expression.Identifier variable
            && tree.mentionsOf(variable.name(), scope)
                .anyMatch(mention -> isDeclaredBy(mention, tree))
        ? variable.name()
        : null;
  }

  private static boolean isDeclaredBy(Expression.Identifier mention, ProgramTree tree) {
    return tree.parentOf(mention) instanceof Statement.Variables declared
        && declared.declarators().stream().anyMatch(one -> one.target() == mention);
  }

  private static boolean leaves(Expression.Identifier mention, ProgramTree tree) {
    Node value = outermostHolding(mention, tree);
    Node user = tree.parentOf(value);
    return stores(user, value)
        || isVoid(user)
        || (user instanceof Statement.Return && isLiteral(value));
  }

  private static boolean stores(Node user, Node value) {
    return (user instanceof Expression.Assignment plain && plain.value() == value)
        || (user instanceof Expression.LogicalAssignment logical && logical.value() == value)
        || user instanceof ClassNode
        || STORING.contains(ProgramTree.methodOf(user));
  }
}
