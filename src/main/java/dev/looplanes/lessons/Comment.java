package dev.looplanes.lessons;

import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Where a block comment or a run of line comments stands. The line is that of its start. */
record Comment(int start, int end, int line) {
  private static final Pattern STARS = Pattern.compile("(?m)^\\h*+\\*");
  private static final Pattern TERMINAL_COLOUR = Pattern.compile("\\e\\[[0-9;]*+m");
  private static final Pattern SLASHES = Pattern.compile("(?m)^\\h*+//++");

  static List<Comment> allIn(String text) {
    List<Comment> comments = new ArrayList<>();
    int line = 1;
    int counted = 0;
    for (Highlight token : Highlighter.highlight(text)) {
      if (token.style() != Highlight.Style.COMMENT) {
        continue;
      }
      line += (int) text.substring(counted, token.start()).chars().filter(c -> c == '\n').count();
      counted = token.start();
      Comment last = comments.isEmpty() ? null : comments.get(comments.size() - 1);
      if (last != null
          && text.startsWith("//", last.start)
          && text.startsWith("//", token.start())
          && text.substring(last.end, token.start()).isBlank()) {
        comments.set(comments.size() - 1, new Comment(last.start, token.end(), last.line));
      } else {
        comments.add(new Comment(token.start(), token.end(), line));
      }
    }
    return comments;
  }

  /** Without the marks that make it a comment. */
  List<String> linesIn(String text) {
    String whole = text.substring(start, end);
    return whole.startsWith("/*")
        ? linesOfBlock(whole.replaceAll("\\A/\\*++|\\*/\\z", ""))
        : linesOf(SLASHES.matcher(whole).replaceAll(""));
  }

  /** Editors start each line of a block comment but the first with a star. */
  static List<String> linesOfBlock(String body) {
    boolean starred =
        body.lines().skip(1).allMatch(line -> line.isBlank() || line.strip().startsWith("*"));
    return linesOf(starred ? STARS.matcher(body).replaceAll("") : body);
  }

  private static List<String> linesOf(String body) {
    return TERMINAL_COLOUR.matcher(body).replaceAll("").replace('\u00A0', ' ').lines().toList();
  }
}
