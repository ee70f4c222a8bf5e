package dev.looplanes.ui.editor;

import dev.looplanes.trace.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Closes brackets and quotes as they are opened. It types over and deletes only the closers that it
 * put in itself, so a program that is typed in full comes out as it was typed.
 */
final class Pairs {
  private static final String OPENERS = "([{'\"`";
  private static final String CLOSERS = ")]}'\"`";

  /** Before anything else, the user is more likely to be putting brackets round it. */
  private static final String CLOSES_BEFORE = " \t\n)]},;:";

  /** Where the closers that were put in stand. */
  private final List<Integer> supplied = new ArrayList<>();

  /** Every change to the text must come here, those of this class too. */
  void follow(int position, int removed, int inserted) {
    supplied.removeIf(offset -> offset >= position && offset < position + removed);
    supplied.replaceAll(offset -> offset < position ? offset : offset + inserted - removed);
  }

  void forget() {
    supplied.clear();
  }

  /** Returns false if the character is to be typed as usual. */
  boolean type(String text, int start, int end, char typed, Consumer<TextEdit> editor) {
    if (start == end && CLOSERS.indexOf(typed) >= 0 && typeOver(text, start, typed, editor)) {
      return true;
    }
    int kind = OPENERS.indexOf(typed);
    if (kind < 0
        || (start == end && !invitesAPair(text, start, typed))
        || !CodeContext.isCode(text, start)) {
      return false;
    }
    String opener = String.valueOf(typed);
    String closer = CLOSERS.substring(kind, kind + 1);
    if (start == end) {
      editor.accept(TextEdit.of(start, end, opener + closer, start + 1));
      supplied.add(start + 1);
    } else {
      editor.accept(
          new TextEdit(
              List.of(new Hint.Edit(start, start, opener), new Hint.Edit(end, end, closer)),
              start + 1,
              end + 1));
    }
    return true;
  }

  /** A quote after a letter is an apostrophe, or a tone mark for a Vietnamese input method. */
  private static boolean invitesAPair(String text, int caret, char typed) {
    char before = caret == 0 ? ' ' : text.charAt(caret - 1);
    return (caret == text.length() || CLOSES_BEFORE.indexOf(text.charAt(caret)) >= 0)
        && !(isQuote(typed) && (Character.isLetterOrDigit(before) || before == typed));
  }

  private static boolean isQuote(char typed) {
    return typed == '\'' || typed == '"' || typed == '`';
  }

  private boolean typeOver(String text, int caret, char typed, Consumer<TextEdit> editor) {
    int next = caret;
    int lineStart = CodeContext.lineStart(text, caret);
    // Enter between two brackets has put the closer on the line below.
    if (!isQuote(typed)
        && text.startsWith("\n", caret)
        && text.substring(lineStart, caret).isBlank()) {
      next++;
      while (text.startsWith(" ", next) || text.startsWith("\t", next)) {
        next++;
      }
    }
    if (!supplied.contains(next)
        || text.charAt(next) != typed
        || (isQuote(typed) ? isEscaped(text, caret) : !CodeContext.isCode(text, caret))) {
      return false;
    }
    supplied.remove(Integer.valueOf(next));
    editor.accept(
        next == caret
            ? new TextEdit(List.of(), caret + 1, caret + 1)
            : TextEdit.of(lineStart, caret + 1, "", lineStart + next - caret));
    return true;
  }

  private static boolean isEscaped(String text, int offset) {
    int backslashes = 0;
    while (text.startsWith("\\", offset - backslashes - 1)) {
      backslashes++;
    }
    return backslashes % 2 == 1;
  }

  /** What Backspace does within an empty pair. */
  Optional<TextEdit> deleteBefore(String text, int caret) {
    return caret > 0
            && supplied.contains(caret)
            && OPENERS.indexOf(text.charAt(caret - 1)) == CLOSERS.indexOf(text.charAt(caret))
            && CodeContext.isCode(text, caret - 1)
        ? Optional.of(TextEdit.of(caret - 1, caret + 1, "", caret - 1))
        : Optional.empty();
  }
}
