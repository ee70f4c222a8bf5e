package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.ClassNode;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variables and properties that each line of each function names. */
public final class LineNames {
  private static final int MOST_OF_A_LINE = 12;
  private static final int LONGEST_CHAIN = 4;

  private record Line(Span function, int number) {}

  private record Unread(Node node, Span function) {}

  private final Program program;
  private final Map<Line, Set<List<String>>> chains = new HashMap<>();
  private boolean isRead;

  public LineNames(Program program) {
    this.program = program;
  }

  /**
   * From left to right. Each is a variable and the keys that follow it, such as {@code this, #n}. A
   * function within the line has names of its own, which may mean something else.
   */
  public Set<List<String>> on(Span function, int line) {
    if (!isRead) {
      readAll();
      isRead = true;
    }
    return chains.getOrDefault(new Line(function, line), Set.of());
  }

  private void readAll() {
    Deque<Unread> unread = new ArrayDeque<>(List.of(new Unread(program, program.source().span())));
    while (!unread.isEmpty()) {
      Unread next = unread.pop();
      if (!readChain(next)) {
        Deque<Unread> children = new ArrayDeque<>();
        Children.forEach(
            next.node, child -> children.push(new Unread(child, functionOf(child, next))));
        children.forEach(unread::push);
      }
    }
  }

  /** A constructor and the fields run as functions that span their whole class. */
  private static Span functionOf(Node node, Unread parent) {
    boolean isConstructor =
        parent.node instanceof ClassNode owner
            && owner.constructor() != null
            && owner.constructor().span().equals(node.span());
    return node instanceof ClassNode || (node instanceof FunctionNode && !isConstructor)
        ? node.span()
        : parent.function;
  }

  /** False if the node is anything but such a chain. */
  private boolean readChain(Unread next) {
    Deque<String> chain = new ArrayDeque<>();
    Node node = next.node;
    while (node instanceof Expression.Member member
        && !(member.key() instanceof Key.Computed)
        && chain.size() < LONGEST_CHAIN) {
      chain.push(ObjectCompiler.nameOf(member.key()));
      node = member.object();
    }
    if (node instanceof Expression.Identifier variable) {
      chain.push(variable.name());
    } else if (node instanceof Expression.This) {
      chain.push(NameUsage.THIS);
    } else {
      return false;
    }
    Set<List<String>> found =
        chains.computeIfAbsent(
            new Line(next.function, node.span().line()), line -> new LinkedHashSet<>());
    if (found.size() < MOST_OF_A_LINE) {
      found.add(List.copyOf(chain));
    }
    return true;
  }
}
