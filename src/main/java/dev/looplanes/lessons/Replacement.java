package dev.looplanes.lessons;

import java.util.Optional;

/**
 * A change to a program.
 *
 * @param old found whatever its spacing, so that formatting the program does not break the lesson
 * @param fresh its later lines are indented like the line on which {@code old} starts
 */
record Replacement(String old, String fresh) {
  /** Empty unless the old text is there exactly once. */
  Optional<String> applyTo(String program) {
    CodeText.Match found = new CodeText(program).find(old).orElse(null);
    if (found == null) {
      return Optional.empty();
    }
    String before = program.substring(0, found.start());
    String after = program.substring(found.end());
    String lead = before.substring(before.lastIndexOf('\n') + 1);
    if (fresh.isEmpty() && lead.isBlank() && (after.isEmpty() || after.startsWith("\n"))) {
      // The whole line goes, not only what was on it.
      return Optional.of(before.substring(0, Math.max(0, before.lastIndexOf('\n'))) + after);
    }
    String indent = lead.substring(0, lead.length() - lead.stripLeading().length());
    return Optional.of(before + fresh.replace("\n", "\n" + indent) + after);
  }
}
