package dev.looplanes.js.syntax.parser;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.ArrayList;
import java.util.List;

/** Shorthands for the tests of this package. */
final class Parsing {
  private Parsing() {}

  static Program script(String text) {
    return Parser.parse(new Source("main.js", text), ModuleSystem.COMMONJS);
  }

  static Program module(String text) {
    return Parser.parse(new Source("main.mjs", text), ModuleSystem.ES_MODULE);
  }

  static Expression expression(String text) {
    return ((Statement.ExpressionStatement) script(text).body().get(0)).expression();
  }

  static SyntaxException faultOf(String text) {
    return assertThrows(SyntaxException.class, () -> script(text));
  }

  static List<Node> childrenOf(Node node) {
    List<Node> children = new ArrayList<>();
    Children.forEach(node, children::add);
    return children;
  }
}
