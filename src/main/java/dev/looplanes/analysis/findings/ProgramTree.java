package dev.looplanes.analysis.findings;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.parser.Parser;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.ProgramFile;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The syntax around a place in a run's program. A file is parsed only if anything is asked of it.
 */
final class ProgramTree {
  private record End(String file, int offset) {
    End(Span span) {
      this(span.file(), span.end());
    }
  }

  private final Trace trace;
  private final IdentityHashMap<Node, Node> parents = new IdentityHashMap<>();
  private final Map<Span, Node> bySpan = new HashMap<>();
  private final Map<End, Expression> callsByEnd = new HashMap<>();
  private final Map<String, List<Expression.Identifier>> names = new HashMap<>();
  private final Map<String, Program> programs = new HashMap<>();

  ProgramTree(Trace trace) {
    this.trace = trace;
  }

  private Program programAt(Span span) {
    return programs.computeIfAbsent(span.file(), unused -> parse(trace.fileOf(span)));
  }

  private Program parse(ProgramFile file) {
    Program program =
        trace.runtime().stripsTypes()
            ? Parser.parse(file.source(), file.moduleSystem())
            : Parser.parseJavaScript(
                file.source(), file.moduleSystem(), trace.runtime() == Environment.BROWSER);
    within(program).forEach(this::index);
    return program;
  }

  private void index(Node node) {
    bySpan.put(node.span(), node);
    Children.forEach(node, child -> parents.put(child, node));
    if (node instanceof Expression.Call || node instanceof Expression.New) {
      callsByEnd.putIfAbsent(new End(node.span()), (Expression) node);
    } else if (node instanceof Expression.Identifier variable) {
      names.computeIfAbsent(variable.name(), added -> new ArrayList<>()).add(variable);
    }
  }

  /** The node and all that it holds. */
  static Stream<Node> within(Node root) {
    List<Node> nodes = new ArrayList<>(List.of(root));
    for (int i = 0; i < nodes.size(); i++) {
      Children.forEach(nodes.get(i), nodes::add);
    }
    return nodes.stream();
  }

  /** The whole call of which the span is the last link. */
  Optional<Expression> callAt(Span span) {
    programAt(span);
    return Optional.ofNullable(callsByEnd.get(new End(span)));
  }

  /** The smallest that holds the span. */
  Node nodeAt(Span span) {
    Node near =
        callAt(span)
            .filter(call -> call.span().contains(span))
            .map(Node.class::cast)
            .orElse(programAt(span));
    List<Node> inner = new ArrayList<>(List.of(bySpan.getOrDefault(span, near)));
    Node node;
    do {
      node = inner.get(0);
      inner.clear();
      Children.forEach(
          node,
          child -> {
            if (child.span().contains(span)) {
              inner.add(child);
            }
          });
    } while (!inner.isEmpty());
    return node;
  }

  /** Not for the program itself. */
  Node parentOf(Node node) {
    return requireNonNull(parents.get(node));
  }

  /** The function that holds it, or else the program. */
  Node scopeOf(Node node) {
    Node scope = node;
    do {
      scope = parents.getOrDefault(scope, programAt(node.span()));
    } while (!(scope instanceof FunctionNode || scope instanceof Program));
    return scope;
  }

  /** The innermost that holds it, within its function. */
  Optional<Node> loopAround(Node node) {
    return Stream.iterate(
            node,
            next -> !(next instanceof FunctionNode || next instanceof Program),
            this::parentOf)
        .filter(next -> bodyOfLoop(next) != null)
        .findFirst();
  }

  private static @Nullable Statement bodyOfLoop(Node node) {
    if (node instanceof Statement.While loop) {
      return loop.body();
    }
    if (node instanceof Statement.For loop) {
      return loop.body();
    }
    if (node instanceof Statement.ForEach loop) {
      return loop.body();
    }
    return node instanceof Statement.DoWhile loop ? loop.body() : null;
  }

  /** Every mention of the name within the scope. */
  Stream<Expression.Identifier> mentionsOf(String name, Node scope) {
    return names.getOrDefault(name, List.of()).stream()
        .filter(mention -> scope.span().contains(mention.span()));
  }

  /** The name of the method that the node calls; empty if it is no such call. */
  static String methodOf(Node node) {
    return node instanceof Expression.Call call
            && call.callee() instanceof Expression.Member member
            && member.key() instanceof Key.Named key
        ? key.name()
        : "";
  }
}
