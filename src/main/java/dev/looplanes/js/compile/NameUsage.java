package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.ClassNode;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Pattern;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The names that a function mentions, and those among them that its inner functions may need. A
 * variable of the second kind lives in a cell. Going by name alone can only err towards a cell.
 */
final class NameUsage {
  static final String THIS = "this";
  static final String NEW_TARGET = "new.target";
  static final String CALLEE = "(callee)";
  static final String ARGUMENTS = "arguments";

  private final Map<FunctionNode, NameUsage> known;
  private final Set<String> mentioned = new HashSet<>();
  private final Set<String> captured = new HashSet<>();
  private final Set<String> free = new HashSet<>();

  private NameUsage(Map<FunctionNode, NameUsage> known) {
    this.known = known;
  }

  /** Remembers its answers, for inner functions too, in the given identity map. */
  static NameUsage of(FunctionNode function, Map<FunctionNode, NameUsage> known) {
    NameUsage usage = known.get(function);
    if (usage == null) {
      usage = new NameUsage(known);
      usage.scanFunction(function);
      known.put(function, usage);
    }
    return usage;
  }

  boolean mentions(String name) {
    return mentioned.contains(name);
  }

  boolean isCaptured(String name) {
    return captured.contains(name);
  }

  private void scanFunction(FunctionNode function) {
    function.body().forEach(statement -> scan(statement, false));
    free.removeAll(Declarations.lexical(function.body()).keySet());
    free.removeAll(Declarations.hoisted(function.body(), true));
    List<Pattern> parameters = Declarations.parametersOf(function);
    parameters.forEach(parameter -> scan(parameter, false));
    parameters.forEach(parameter -> Declarations.namesIn(parameter).forEach(free::remove));
    if (function.kind() != FunctionNode.Kind.ARROW) {
      List.of(THIS, NEW_TARGET, CALLEE, ARGUMENTS).forEach(free::remove);
    }
  }

  /** Parts of a class become functions of their own, so all of it counts as inner. */
  private void scan(Node node, boolean inClass) {
    if (node instanceof FunctionNode function) {
      of(function, known).free.forEach(name -> mention(name, true));
      return;
    }
    namesOf(node).forEach(name -> mention(name, inClass));
    Children.forEach(node, child -> scan(child, inClass || node instanceof ClassNode));
  }

  private static List<String> namesOf(Node node) {
    if (node instanceof Expression.Identifier identifier) {
      return List.of(identifier.name());
    }
    if (node instanceof Expression.SuperMember || node instanceof Expression.SuperCall) {
      return List.of(THIS, CALLEE, NEW_TARGET);
    }
    if (node instanceof Expression.NewTarget) {
      return List.of(NEW_TARGET);
    }
    return node instanceof Expression.This ? List.of(THIS) : List.of();
  }

  private void mention(String name, boolean fromInside) {
    mentioned.add(name);
    free.add(name);
    if (fromInside) {
      captured.add(name);
    }
  }
}
