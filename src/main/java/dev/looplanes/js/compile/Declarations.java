package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.Statement.VariableKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the names that statements declare. */
final class Declarations {
  private Declarations() {}

  /** The {@code let}, {@code const}, classes and imports of one block. */
  static Map<String, VariableKind> lexical(List<Statement> block) {
    Map<String, VariableKind> names = new LinkedHashMap<>();
    for (Statement statement : block) {
      if (statement instanceof Statement.Variables variables
          && variables.kind() != VariableKind.VAR) {
        variables
            .declarators()
            .forEach(
                declarator ->
                    namesIn(declarator.target())
                        .forEach(name -> names.put(name, variables.kind())));
      } else if (statement instanceof Statement.ClassDeclaration declaration) {
        names.put(nameOf(declaration.definition().name()), VariableKind.LET);
      } else if (statement instanceof Statement.Import imported) {
        imported.bindings().forEach(binding -> names.put(binding.local(), VariableKind.CONST));
      }
    }
    return names;
  }

  /** The function declarations of one block. */
  static List<FunctionNode> functions(List<Statement> block) {
    List<FunctionNode> functions = new ArrayList<>();
    for (Statement statement : block) {
      if (statement instanceof Statement.FunctionDeclaration declaration) {
        functions.add(declaration.function());
      }
    }
    return functions;
  }

  /** A function's {@code var}s and functions. In sloppy code those of nested blocks count too. */
  static Set<String> hoisted(List<Statement> body, boolean isStrict) {
    Set<String> names = new LinkedHashSet<>();
    functions(body).forEach(function -> names.add(nameOf(function.name())));
    body.forEach(statement -> addHoisted(statement, isStrict, names));
    return names;
  }

  private static void addHoisted(Node node, boolean isStrict, Set<String> names) {
    if (node instanceof Statement.Variables variables && variables.kind() == VariableKind.VAR) {
      variables.declarators().forEach(declarator -> names.addAll(namesIn(declarator.target())));
    } else if (node instanceof Statement.ForEach loop && loop.declares() == VariableKind.VAR) {
      names.addAll(namesIn(loop.target()));
    } else if (node instanceof Statement.FunctionDeclaration declaration
        && leavesItsBlock(declaration.function(), isStrict)) {
      names.add(nameOf(declaration.function().name()));
    }
    if (node instanceof Statement) {
      Children.forEach(node, child -> addHoisted(child, isStrict, names));
    }
  }

  static boolean leavesItsBlock(FunctionNode function, boolean isStrict) {
    return !isStrict && !function.isAsync() && !function.isGenerator();
  }

  static List<String> namesIn(Pattern pattern) {
    List<String> names = new ArrayList<>();
    BoundNames.of(pattern).forEach(identifier -> names.add(identifier.name()));
    return names;
  }

  static List<Pattern> parametersOf(FunctionNode function) {
    List<Pattern> parameters = new ArrayList<>(function.parameters());
    if (function.rest() != null) {
      parameters.add(function.rest());
    }
    return parameters;
  }

  /** Only a default export can declare something without a name. */
  static String nameOf(@Nullable String declared) {
    return declared == null ? "default" : declared;
  }
}
