package dev.looplanes.export;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The lines of a program that a panel of fixed size shows at each step. It stays where it is until
 * the current line leaves it, and then scrolls no further than it must.
 */
final class CodeWindow {
  /** Lines kept in view beside the current one, when it has to scroll. */
  private static final int CONTEXT = 2;

  private record Address(String file, int line) {}

  private final Sheet sheet;
  private final ProgramText program;
  private final Trace trace;
  private final double width;
  private final double height;
  private final Map<Address, Integer> indexes = new HashMap<>();
  private final Map<Integer, Integer> ends = new HashMap<>();

  /** The first line in view before any step, and then at each step that has been asked for. */
  private final List<Integer> tops = new ArrayList<>(List.of(0));

  /** The size is that of the lines, without the panel around them. */
  CodeWindow(Sheet sheet, ProgramText program, Trace trace, double width, double height) {
    this.sheet = sheet;
    this.program = program;
    this.trace = trace;
    this.width = width;
    this.height = height;
    List<CodeLine> lines = CodeLine.of(trace.files());
    for (int i = 0; i < lines.size(); i++) {
      indexes.put(new Address(lines.get(i).file().fileName(), lines.get(i).number()), i);
    }
  }

  /** The height that it takes at every step. */
  double height() {
    return endOf(0) == program.count()
        ? sheet.heightOf(lines(program, 0, program.count()), width)
        : height;
  }

  /** Of the same program, with the line of this step marked. The step counts from 1. */
  Part at(int step, ProgramText marked) {
    while (tops.size() <= step) {
      tops.add(scrolled(tops.get(tops.size() - 1), lineAt(tops.size())));
    }
    int top = tops.get(step);
    return lines(marked, top, endOf(top));
  }

  private static Part lines(ProgramText text, int from, int to) {
    return text.withRest(text.lines(from, to), text.count() - (to - from));
  }

  /** Or -1, if the step has none. */
  private int lineAt(int step) {
    Span span =
        trace
            .ending()
            .filter(ending -> step == trace.steps().size() && PageLayout.isTrouble(ending))
            .map(Ending::span)
            .orElse(trace.steps().get(step - 1).span());
    return span == null ? -1 : indexes.getOrDefault(new Address(span.file(), span.line()), -1);
  }

  private int scrolled(int top, int line) {
    if (line < 0 || (line >= top && line < endOf(top))) {
      return top;
    }
    int next = Math.max(0, line < top ? line - CONTEXT : Math.max(top, line - 2 * rows()));
    while (next < line && endOf(next) < Math.min(program.count(), line + 1 + CONTEXT)) {
      next++;
    }
    return next;
  }

  private int rows() {
    return (int) (height / PageLayout.CODE_ROW);
  }

  private int endOf(int top) {
    return ends.computeIfAbsent(
        top,
        unused -> {
          // A blank line takes half a row, so more lines may fit than there are rows.
          int end = program.endOf(top, width, 2 * rows());
          while (end > top + 1 && sheet.heightOf(lines(program, top, end), width) > height) {
            end--;
          }
          return end;
        });
  }
}
