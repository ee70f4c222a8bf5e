package dev.looplanes.lessons;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A change to a program.
 *
 * @param old found whatever its spacing, so that formatting the program does not break the lesson
 * @param fresh its later lines are indented like the line on which {@code old} starts
 */
record Replacement(String old, String fresh) {
  /** Empty unless the old text is there exactly once. */
  Optional<String> applyTo(String program) {
    String wanted = old.replaceAll("\\s", "");
    int[] places =
        IntStream.range(0, program.length()).filter(at -> !isSpace(program, at)).toArray();
    String packed = program.replaceAll("\\s", "");
    int found = packed.indexOf(wanted);
    if (wanted.isEmpty() || found < 0 || packed.indexOf(wanted, found + 1) >= 0) {
      return Optional.empty();
    }
    String before = program.substring(0, places[found]);
    String after = program.substring(places[found + wanted.length() - 1] + 1);
    String lead = before.substring(before.lastIndexOf('\n') + 1);
    if (fresh.isEmpty() && lead.isBlank() && (after.isEmpty() || after.startsWith("\n"))) {
      // The whole line goes, not only what was on it.
      return Optional.of(before.substring(0, Math.max(0, before.lastIndexOf('\n'))) + after);
    }
    String indent = lead.substring(0, lead.length() - lead.stripLeading().length());
    return Optional.of(before + fresh.replace("\n", "\n" + indent) + after);
  }

  private static boolean isSpace(String text, int at) {
    return " \t\n\u000B\f\r".indexOf(text.charAt(at)) >= 0;
  }
}
