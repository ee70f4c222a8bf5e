package dev.looplanes.export;

import dev.looplanes.narration.Sentence;
import java.util.List;
import java.util.stream.Collectors;

/** Puts text into markup, so that it stays text. */
public final class Html {
  private Html() {}

  /** For an element's content, or an attribute in either kind of quotes. */
  public static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  /** For within a paragraph. The stylesheet sets the lines of one that has several. */
  public static String of(Sentence sentence) {
    List<Sentence> lines = sentence.lines();
    return lines.size() == 1
        ? ofLine(sentence)
        : lines.stream()
            .map(line -> "<span class=\"" + classOf(line) + "\">" + ofLine(line) + "</span>")
            .collect(Collectors.joining("\n"));
  }

  private static String classOf(Sentence line) {
    return line.fragments().isEmpty()
        ? "prose-gap"
        : line.bullet().isEmpty() ? "prose-line" : "prose-item";
  }

  private static String ofLine(Sentence sentence) {
    return sentence.fragments().stream()
        .map(
            part ->
                part.code() ? "<code>" + escaped(part.text()) + "</code>" : escaped(part.text()))
        .collect(Collectors.joining());
  }
}
