package dev.looplanes.export;

import dev.looplanes.analysis.edit.FileDiff;
import dev.looplanes.analysis.edit.ProgramDiff;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * One line of a picture's copy of the program.
 *
 * @param number in its file, from 1; 0 if it is no line of the file
 * @param offset at which it starts there
 */
record CodeLine(Kind kind, Source file, int number, int offset, String text) {
  /** So much context leaves out nothing of a file. */
  static final int WHOLE = Source.MAX_LENGTH;

  /** What the line is. */
  enum Kind {
    FILE_NAME,
    PLAIN,
    REMOVED,
    ADDED,
    /** In the place of lines that are left out. */
    GAP
  }

  /** Each file under its name, unless there is only one. */
  static List<CodeLine> of(List<Source> files) {
    List<CodeLine> lines = new ArrayList<>();
    for (Source file : files) {
      if (files.size() > 1) {
        lines.add(nameOf(file));
      }
      lines.addAll(linesOf(file));
    }
    return lines;
  }

  /**
   * The files that changed, with so many lines around each change, as a unified diff has them. The
   * whole of it has the other files too.
   */
  static List<CodeLine> of(ProgramDiff diff, int context) {
    List<CodeLine> lines = new ArrayList<>();
    for (FileDiff file : diff.files()) {
      if (context == WHOLE || !file.isUnchanged()) {
        if (diff.files().size() > 1) {
          lines.add(nameOf(file.after()));
        }
        lines.addAll(aroundChanges(merged(file), context));
      }
    }
    return lines;
  }

  private static CodeLine nameOf(Source file) {
    return new CodeLine(Kind.FILE_NAME, file, 0, 0, file.fileName());
  }

  private static List<CodeLine> linesOf(Source file) {
    List<CodeLine> lines = new ArrayList<>();
    int offset = 0;
    for (String text : file.text().stripTrailing().lines().toList()) {
      lines.add(new CodeLine(Kind.PLAIN, file, lines.size() + 1, offset, text));
      offset += text.length() + 1;
    }
    return lines;
  }

  private static List<CodeLine> merged(FileDiff file) {
    List<CodeLine> before = linesOf(file.before());
    List<CodeLine> after = linesOf(file.after());
    List<CodeLine> lines = new ArrayList<>();
    for (int old = 0, now = 0; old < before.size() || now < after.size(); ) {
      if (file.isRemoved(old)) {
        lines.add(before.get(old++).as(Kind.REMOVED));
      } else if (file.isAdded(now)) {
        lines.add(after.get(now++).as(Kind.ADDED));
      } else {
        old++;
        lines.add(after.get(now++));
      }
    }
    return lines;
  }

  private static List<CodeLine> aroundChanges(List<CodeLine> all, int context) {
    if (context == WHOLE) {
      return all;
    }
    List<CodeLine> written = all.stream().filter(line -> !line.text.isBlank()).toList();
    BitSet shown = new BitSet();
    for (int i = 0; i < written.size(); i++) {
      if (written.get(i).isChanged()) {
        shown.set(Math.max(0, i - context), Math.min(written.size(), i + context + 1));
      }
    }
    List<CodeLine> lines = new ArrayList<>();
    for (int i : shown.stream().toArray()) {
      CodeLine line = written.get(i);
      if (!lines.isEmpty() && !shown.get(i - 1)) {
        lines.add(new CodeLine(Kind.GAP, line.file, 0, 0, ""));
      }
      lines.add(line);
    }
    return lines;
  }

  private CodeLine as(Kind other) {
    return new CodeLine(other, file, number, offset, text);
  }

  boolean isChanged() {
    return kind == Kind.REMOVED || kind == Kind.ADDED;
  }

  boolean holdsTheStartOf(Span span) {
    return number == span.line() && file.fileName().equals(span.file());
  }
}
