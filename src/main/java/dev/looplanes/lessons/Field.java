package dev.looplanes.lessons;

import java.util.List;

/**
 * One {@code name: value} of a lesson's comment.
 *
 * @param language what follows a dot in the name, or empty
 * @param lines the value's, as typed
 */
record Field(int line, String name, String language, List<String> lines) {
  String fullName() {
    return language.isEmpty() ? name : name + "." + language;
  }

  /** The value as one line. */
  String words() {
    return String.join(" ", lines).replaceAll("\\s+", " ").strip();
  }

  /** The value with its line breaks. The lines after the first lose the indent that they share. */
  String code() {
    String rest = String.join("\n", lines.subList(1, lines.size())).stripTrailing().stripIndent();
    return (lines.get(0).strip() + "\n" + rest).strip();
  }
}
