package dev.looplanes.ui.debug;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Visits;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The statements that stop play: {@code debugger}, and those on the lines with a breakpoint. */
final class BreakingStatements {
  private final Set<Span> all;

  BreakingStatements(Trace trace, Set<Integer> lines) {
    Set<Integer> effective =
        lines.stream().map(line -> lineFor(trace, line)).collect(Collectors.toSet());
    all = new HashSet<>(trace.statements().debuggers());
    if (!effective.isEmpty()) {
      trace.statements().all().stream()
          .filter(span -> effective.contains(span.line()))
          .forEach(all::add);
    }
  }

  /**
   * The line itself if a statement begins on it. Otherwise that of the next statement, unless the
   * line is the rest of one and no other begins in what is left of that.
   */
  static int lineFor(Trace trace, int line) {
    int start = startOf(line, trace.source().text());
    Span around = null;
    for (Span statement : trace.statements().all()) {
      if (statement.line() >= line) {
        boolean isPastIt = around != null && statement.start() >= around.end();
        return around != null && isPastIt && statement.line() > line
            ? around.line()
            : statement.line();
      }
      around = statement.end() > start ? statement : around;
    }
    return around == null ? line : around.line();
  }

  private static int startOf(int line, String text) {
    return text.lines().limit(line - 1).mapToInt(earlier -> earlier.length() + 1).sum();
  }

  boolean isEmpty() {
    return all.isEmpty();
  }

  /** The first that has begun since the step before. */
  Optional<Span> at(Step step) {
    return step.statements().stream().filter(all::contains).findFirst();
  }

  /** Those that ran within the step's fold, in the order in which they first did. */
  List<Visits> within(Step step) {
    return step.event() instanceof Event.Folded fold
        ? fold.visits().stream().filter(held -> all.contains(held.statement())).toList()
        : List.of();
  }
}
