package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Bounds how deep a tree can be, since the parser and every later pass recurse over it. */
final class Nesting {
  static final int MAX_BRACKETS = 400;

  /** A bracket may cost a statement and two expressions, and some nesting has no brackets. */
  private static final int MAX_RULES = 3 * MAX_BRACKETS;

  /**
   * Chains such as {@code a + b + c} are read in a loop, but make a tree as high as they are long.
   */
  private static final int MAX_HEIGHT = 4000;

  private int rules;

  static SyntaxException tooDeep(Span where) {
    return new SyntaxException(
        SyntaxException.Kind.NESTED_TOO_DEEPLY, "The program is nested too deeply", where);
  }

  static void checkHeight(Program program) {
    List<Node> level = List.of(program);
    for (int height = 0; !level.isEmpty(); height++) {
      if (height > MAX_HEIGHT) {
        throw tooDeep(level.get(0).span());
      }
      List<Node> below = new ArrayList<>();
      level.forEach(node -> Children.forEach(node, below::add));
      level = below;
    }
  }

  <T> T enter(Span where, Supplier<T> rule) {
    if (++rules > MAX_RULES) {
      throw tooDeep(where);
    }
    T result = rule.get();
    rules--;
    return result;
  }
}
