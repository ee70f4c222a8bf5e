package dev.looplanes.lessons;

import dev.looplanes.js.syntax.Source;
import java.util.StringJoiner;

/**
 * A program that teaches one thing.
 *
 * @param summary the comment lines under the title, joined; empty if there are none
 */
public record Lesson(String title, String summary, Source source) {
  private static final String COMMENT = "//";
  private static final String TITLE = "title:";

  /** Reads the comment that opens the file. Without a {@code title:} line, the name stands in. */
  static Lesson of(Source source) {
    String title = source.fileName();
    StringJoiner summary = new StringJoiner(" ");
    for (String line : source.text().lines().takeWhile(l -> l.startsWith(COMMENT)).toList()) {
      String comment = line.substring(COMMENT.length()).strip();
      if (comment.startsWith(TITLE)) {
        title = comment.substring(TITLE.length()).strip();
      } else {
        summary.add(comment);
      }
    }
    return new Lesson(title, summary.toString(), source);
  }
}
