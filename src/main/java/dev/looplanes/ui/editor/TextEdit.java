package dev.looplanes.ui.editor;

import dev.looplanes.trace.Hint;
import java.util.List;

/**
 * Replacements that are made together, and the selection after them.
 *
 * @param replacements in the order of the text, and not overlapping
 */
record TextEdit(List<Hint.Edit> replacements, int anchor, int caret) {
  static TextEdit of(int start, int end, String text, int caret) {
    return new TextEdit(List.of(new Hint.Edit(start, end, text)), caret, caret);
  }

  /** As one replacement, from the first one's start to the last one's end. */
  Hint.Edit merged(String text) {
    int start = replacements.get(0).start();
    int copied = start;
    StringBuilder changed = new StringBuilder();
    for (Hint.Edit replacement : replacements) {
      changed.append(text, copied, replacement.start()).append(replacement.text());
      copied = replacement.end();
    }
    return new Hint.Edit(start, copied, changed.toString());
  }
}
