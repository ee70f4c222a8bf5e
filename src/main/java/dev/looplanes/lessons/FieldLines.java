package dev.looplanes.lessons;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Turns what a user has typed into the lines of a field, which {@link Field} reads back. */
final class FieldLines {
  private static final int COLUMNS = 78;
  private static final String INDENT = "  ";
  private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Z}\\u180E&&[^\\n]]");
  private static final Pattern ITEM = Pattern.compile("(?:[-*•]|\\d{1,2}[.)]) .*");

  /** At the start of a line, such a word might begin an item, a setting or an escape. */
  private static final Pattern NO_START =
      Pattern.compile("(?i)\\W*|\\d{1,2}[.)]|.*(?:runtime|module).*");

  private FieldLines() {}

  static List<String> ofOneLine(String typed) {
    return List.of(" " + cleaned(typed).replaceAll("\\s+", " "));
  }

  /** Its lines stay apart, and keep the spaces within them. */
  static List<String> ofCode(String typed) {
    List<String> lines = new ArrayList<>();
    for (String line : cleaned(typed).split("\n", -1)) {
      lines.add(lines.isEmpty() ? " " + line : INDENT + guarded(line.strip()));
    }
    return lines;
  }

  /**
   * @param lead how many columns the field's name takes
   */
  static List<String> ofProse(String typed, int lead) {
    List<String> lines = new ArrayList<>();
    boolean isAfterAGap = false;
    for (String spaced : cleaned(typed).split("\n", -1)) {
      String line = spaced.strip().replaceAll(" +", " ").replaceFirst("^[*•] ", "- ");
      if (line.isEmpty()) {
        isAfterAGap = true;
      } else if (lines.isEmpty()) {
        wrap(" ", line.startsWith(Escapes.NEW_LINE) ? Escapes.NEW_LINE + line : line, lead, lines);
      } else {
        if (isAfterAGap) {
          lines.add("");
        }
        boolean standsApart = isAfterAGap || ITEM.matcher(line).matches();
        wrap(INDENT, standsApart ? guarded(line) : Escapes.NEW_LINE + line, 0, lines);
        isAfterAGap = false;
      }
    }
    return lines.isEmpty() ? List.of("") : lines;
  }

  private static String cleaned(String typed) {
    String spaced = UNSEEN.matcher(typed.replaceAll("\\R", "\n")).replaceAll(" ");
    return Escapes.added(Normalizer.normalize(spaced, Normalizer.Form.NFC).strip());
  }

  private static String guarded(String line) {
    // Wrapping may leave only the line's first words, so the whole of it is not what is judged.
    boolean mightMislead =
        line.startsWith("\\") || line.matches("(?i)\\W*+(?:try-)?(?:runtime|module).*");
    return mightMislead ? Escapes.NEW_LINE + line : line;
  }

  private static void wrap(String indent, String line, int lead, List<String> lines) {
    StringBuilder row = new StringBuilder(indent);
    int taken = lead;
    String[] words = line.split(" ", -1);
    for (int i = 0; i < words.length; i++) {
      // The first three may be an escape, a bullet and the word that makes it one.
      if (i > 2
          && taken + row.length() + words[i].length() >= COLUMNS
          && !NO_START.matcher(words[i]).matches()) {
        lines.add(row.toString());
        row = new StringBuilder(INDENT);
        taken = 0;
      } else if (i > 0) {
        row.append(' ');
      }
      row.append(words[i]);
    }
    lines.add(row.toString());
  }
}
