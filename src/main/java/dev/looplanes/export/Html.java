package dev.looplanes.export;

import dev.looplanes.narration.Sentence;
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

  public static String of(Sentence sentence) {
    return sentence.fragments().stream()
        .map(
            part ->
                part.code() ? "<code>" + escaped(part.text()) + "</code>" : escaped(part.text()))
        .collect(Collectors.joining());
  }
}
