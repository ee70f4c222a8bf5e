package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import java.util.Set;

/** Tells code from strings, comments and regular expressions. */
final class CodeContext {
  /** It is asked at a key's press, so of a long text it reads only this much before the caret. */
  private static final int MOST_READ = 40_000;

  private CodeContext() {}

  /** Whether a letter typed there would be code. */
  static boolean isCode(String text, int offset) {
    int from =
        offset <= MOST_READ ? 0 : Math.min(offset, text.indexOf('\n', offset - MOST_READ) + 1);
    from = Math.max(from, offset - MOST_READ);
    int probe = offset - from;
    int to = Math.min(lineEnd(text, offset), offset + MOST_READ);
    return Highlighter.highlight(text.substring(from, offset) + "x" + text.substring(offset, to))
        .stream()
        .filter(found -> found.start() <= probe && probe < found.end())
        .map(Highlight::style)
        .noneMatch(
            Set.of(Highlight.Style.STRING, Highlight.Style.COMMENT, Highlight.Style.REGEX)
                ::contains);
  }

  static int lineStart(String text, int offset) {
    return text.lastIndexOf('\n', offset - 1) + 1;
  }

  static int lineEnd(String text, int offset) {
    int end = text.indexOf('\n', offset);
    return end < 0 ? text.length() : end;
  }
}
