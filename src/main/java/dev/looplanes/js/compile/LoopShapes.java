package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Binary;
import dev.looplanes.js.syntax.Expression.Identifier;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Recognises the loops whose time can be skipped without changing what they do. */
final class LoopShapes {
  private LoopShapes() {}

  /** The test of {@code for (…; i < n; i++) {}}, if that is what the loop is. */
  static Optional<Binary> emptyCount(Statement.For loop) {
    return loop.body() instanceof Statement.Block body
            && body.body().isEmpty()
            && loop.update() instanceof Expression.Update update
            && update.increment()
            && update.target() instanceof Identifier counter
            && loop.test() instanceof Binary test
            && (test.operator() == BinaryOperator.LESS
                || test.operator() == BinaryOperator.LESS_OR_EQUAL)
            && test.left() instanceof Identifier tested
            && tested.name().equals(counter.name())
            && staysFixed(test.right(), counter.name())
        ? Optional.of(test)
        : Optional.empty();
  }

  private static boolean staysFixed(Expression limit, String counter) {
    return limit instanceof Expression.NumberLiteral
        || (limit instanceof Identifier name && !name.name().equals(counter))
        || (limit instanceof Binary binary
            && staysFixed(binary.left(), counter)
            && staysFixed(binary.right(), counter));
  }

  /** Whether the test looks at a size, or at something that the loop counts up or down. */
  static boolean isCounted(Expression test, Statement loop) {
    Set<String> counters = new HashSet<>(List.of("length", "size"));
    addCounters(loop, counters);
    return mentions(test, counters);
  }

  private static void addCounters(Node node, Set<String> counters) {
    if (node instanceof Expression.Update update) {
      counters.add(lastName(update.target()));
    } else if (node instanceof Expression.CompoundAssignment assignment) {
      counters.add(lastName(assignment.target()));
    }
    if (!(node instanceof FunctionNode)) {
      Children.forEach(node, child -> addCounters(child, counters));
    }
  }

  private static boolean mentions(Node node, Set<String> names) {
    List<Node> children = new ArrayList<>();
    Children.forEach(node, children::add);
    String name = lastName(node);
    return (!name.isEmpty() && names.contains(name))
        || children.stream().anyMatch(child -> mentions(child, names));
  }

  private static String lastName(Node node) {
    if (node instanceof Expression.Member member) {
      return ObjectCompiler.nameOf(member.key());
    }
    return node instanceof Identifier identifier ? identifier.name() : "";
  }
}
