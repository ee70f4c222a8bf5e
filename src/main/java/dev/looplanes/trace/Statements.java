package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import java.util.List;
import java.util.Set;

/**
 * Where a program's statements and its loops' tests are, whether they ran or not.
 *
 * @param all file by file, in the order of the text
 * @param debuggers the statements that ask for a debugger
 */
public record Statements(List<Span> all, Set<Span> debuggers) {
  public static final Statements NONE = new Statements(List.of(), Set.of());
}
