package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Span;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A compiled function. It holds nothing of any run, so runs can share it.
 *
 * @param captures the cells that a closure takes from the function around it, as {@link
 *     Op#GET_CELL} names them there
 * @param positions in the order of the code
 * @param sites the statements that {@link Op#STATEMENT} reports
 * @param scopes the variables that it can see
 */
public record FunctionCode(
    Header header,
    List<Integer> code,
    int registers,
    List<Constant> constants,
    List<FunctionCode> functions,
    List<Integer> captures,
    Stretches<Handler> handlers,
    List<Position> positions,
    List<StatementSite> sites,
    Stretches<Loop> loops,
    Stretches<Scope> scopes) {
  /**
   * What is known of a function before its body is compiled.
   *
   * @param parameters how many registers a call fills
   * @param keepsArguments whether it needs those beyond them too
   */
  public record Header(
      Script script,
      Span span,
      String name,
      FunctionNode.Kind kind,
      int length,
      int parameters,
      boolean keepsArguments,
      boolean isAsync,
      boolean isGenerator,
      boolean isStrict) {
    public boolean isClass() {
      return kind == FunctionNode.Kind.CONSTRUCTOR || kind == FunctionNode.Kind.DERIVED_CONSTRUCTOR;
    }

    public boolean isConstructor() {
      return isClass() || (kind == FunctionNode.Kind.PLAIN && !isAsync && !isGenerator);
    }

    public boolean isModule() {
      return isAsync && isFile();
    }

    public boolean isFile() {
      return kind == FunctionNode.Kind.METHOD && name.isEmpty() && span.equals(script.span());
    }
  }

  /** A statement or a loop's test. */
  public record StatementSite(Span span, boolean isDebugger) {}

  /** A throw from start up to end goes to the target, with what was thrown in the register. */
  public record Handler(int start, int end, int target, int register, boolean isCatch)
      implements Stretches.Stretch {}

  /**
   * The source of the code from an instruction on.
   *
   * @param caret the offset that a stack trace gives
   * @param callee how an error names what is called here
   */
  public record Position(int instruction, Span span, int caret, String callee) {}

  /** The code of a loop. It is counted if it ends after so many rounds, whatever the clock says. */
  public record Loop(int start, int end, boolean isCounted) implements Stretches.Stretch {}

  /** A block, and its variables in the order in which they are declared. */
  public record Scope(int start, int end, Map<String, Local> byName) implements Stretches.Stretch {
    public Collection<Local> locals() {
      return byName.values();
    }
  }

  /**
   * A variable that has a value from start to the end of its scope.
   *
   * @param slot its register, or if it is in a cell, that as {@link Op#GET_CELL} names it
   */
  public record Local(String name, int slot, int start) {
    /** Whether it belongs to the code around the function. */
    public boolean isCaptured() {
      return slot < 0;
    }
  }

  /** Those of the functions within it too. */
  public void forEachSite(Consumer<StatementSite> action) {
    sites.forEach(action);
    functions.forEach(function -> function.forEachSite(action));
  }

  public Position positionAt(int instruction) {
    int low = 0;
    int high = positions.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (positions.get(middle).instruction <= instruction) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return positions.get(low);
  }
}
