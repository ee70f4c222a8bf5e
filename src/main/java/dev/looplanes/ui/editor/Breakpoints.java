package dev.looplanes.ui.editor;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The lines that have a breakpoint, from 1. Each goes where the start of its line's code goes. */
public final class Breakpoints {
  /** One replacement in a text. */
  record Edit(int position, String removed, int inserted) {}

  private final ReadOnlyObjectWrapper<Set<Integer>> lines = new ReadOnlyObjectWrapper<>(Set.of());

  public ReadOnlyObjectProperty<Set<Integer>> lines() {
    return lines.getReadOnlyProperty();
  }

  public void toggle(int line) {
    Set<Integer> changed = new HashSet<>(lines.get());
    if (!changed.remove(line)) {
      changed.add(line);
    }
    lines.set(Set.copyOf(changed));
  }

  void clear() {
    lines.set(Set.of());
  }

  /** Each edit's position is in the text that the one before it has left. */
  void follow(String before, List<Edit> edits, String after) {
    if (lines.get().isEmpty()) {
      return;
    }
    int[] startsBefore = lineStarts(before);
    int[] startsAfter = lineStarts(after);
    Set<Integer> moved = new HashSet<>();
    for (int line : lines.get()) {
      int offset = line > startsBefore.length ? -1 : codeFrom(before, startsBefore[line - 1]);
      for (Edit edit : edits) {
        offset = after(edit, offset);
      }
      if (offset >= 0) {
        int found = Arrays.binarySearch(startsAfter, offset);
        moved.add(found >= 0 ? found + 1 : -found - 1);
      }
    }
    lines.set(Set.copyOf(moved));
  }

  /** Negative once its whole line is gone. */
  private static int after(Edit edit, int offset) {
    int within = offset - edit.position;
    if (within < 0) {
      return offset;
    }
    if (within >= edit.removed.length()) {
      return offset + edit.inserted - edit.removed.length();
    }
    return edit.removed.indexOf('\n', within) < 0 ? edit.position : -1;
  }

  private static int codeFrom(String text, int lineStart) {
    int offset = lineStart;
    while (text.startsWith(" ", offset) || text.startsWith("\t", offset)) {
      offset++;
    }
    return offset;
  }

  private static int[] lineStarts(String text) {
    return IntStream.rangeClosed(0, text.length())
        .filter(offset -> offset == 0 || text.charAt(offset - 1) == '\n')
        .toArray();
  }
}
