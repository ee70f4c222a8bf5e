package dev.looplanes.ui.debug;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Visits;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The statements that stop play: {@code debugger}, and those on the lines with a breakpoint. */
final class BreakingStatements {
  private final Set<Span> all;

  /** The lines are by the name of their file. */
  BreakingStatements(Trace trace, Map<String, Set<Integer>> lines) {
    all = new HashSet<>(trace.statements().debuggers());
    for (Source file : trace.files()) {
      Set<Integer> effective =
          lines.getOrDefault(file.fileName(), Set.of()).stream()
              .map(line -> lineFor(trace, file, line))
              .collect(Collectors.toSet());
      if (!effective.isEmpty()) {
        statementsOf(trace, file).stream()
            .filter(span -> effective.contains(span.line()))
            .forEach(all::add);
      }
    }
  }

  private static List<Span> statementsOf(Trace trace, Source file) {
    return trace.statements().all().stream()
        .filter(span -> span.file().equals(file.fileName()))
        .toList();
  }

  /**
   * The line itself if a statement begins on it. Otherwise that of the next statement, unless the
   * line is the rest of one and no other begins in what is left of that.
   */
  static int lineFor(Trace trace, Source file, int line) {
    int start = startOf(line, file.text());
    Span around = null;
    for (Span statement : statementsOf(trace, file)) {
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

  boolean stopAt(Step step) {
    return at(step).isPresent() || !within(step).isEmpty();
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
