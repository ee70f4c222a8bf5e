package dev.looplanes.ui.editor;

import dev.looplanes.trace.Hint;
import java.util.ArrayList;
import java.util.List;

/** Turns lines into comments, and back. */
final class LineComments {
  private static final String MARK = "//";

  private record Line(int start, int code, int end) {}

  private LineComments() {}

  /** Takes the marks off if every line with text has one, and else puts them on, in one column. */
  static TextEdit toggle(String text, int anchor, int caret) {
    List<Line> lines = linesOf(text, Math.min(anchor, caret), Math.max(anchor, caret));
    List<Line> written = lines.stream().filter(line -> line.code < line.end).toList();
    List<Line> changed = written.isEmpty() ? lines : written;
    boolean areComments = changed.stream().allMatch(line -> text.startsWith(MARK, line.code));
    int margin = changed.stream().mapToInt(line -> line.code - line.start).min().orElse(0);
    List<Hint.Edit> edits = new ArrayList<>();
    for (Line line : changed) {
      int length = MARK.length() + (text.startsWith(MARK + " ", line.code) ? 1 : 0);
      edits.add(
          areComments
              ? new Hint.Edit(line.code, line.code + length, "")
              : new Hint.Edit(line.start + margin, line.start + margin, MARK + " "));
    }
    return new TextEdit(edits, after(edits, anchor), after(edits, caret));
  }

  /** A selection that ends at the start of a line does not take that line in. */
  private static List<Line> linesOf(String text, int from, int to) {
    List<Line> lines = new ArrayList<>();
    int start = CodeContext.lineStart(text, from);
    do {
      int end = CodeContext.lineEnd(text, start);
      lines.add(new Line(start, end - text.substring(start, end).stripLeading().length(), end));
      start = end + 1;
    } while (start < to);
    return lines;
  }

  private static int after(List<Hint.Edit> edits, int offset) {
    int moved = offset;
    for (Hint.Edit edit : edits) {
      if (edit.start() <= offset) {
        moved += edit.text().length() - (Math.min(offset, edit.end()) - edit.start());
      }
    }
    return moved;
  }
}
