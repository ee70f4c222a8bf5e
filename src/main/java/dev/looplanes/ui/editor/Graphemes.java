package dev.looplanes.ui.editor;

import java.text.Bidi;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line cut into what a reader sees as characters: a letter with its accents, a joined emoji. */
final class Graphemes {
  private static final Pattern CLUSTER = Pattern.compile("\\X");
  private static final Pattern JOINS = Pattern.compile("[\\p{M}\\p{Cf}\\x{10000}-\\x{10FFFF}]");
  private static final Pattern ACCENTED = Pattern.compile("\\p{L}\\p{M}*(\\p{M})");

  private final String line;
  private final int[] boundaries;

  Graphemes(String line) {
    this.line = line;
    boundaries =
        IntStream.concat(
                IntStream.of(0), CLUSTER.matcher(line).results().mapToInt(MatchResult::end))
            .toArray();
  }

  /** Whether each {@code char} of the line is drawn by itself, from left to right. */
  static boolean isSimple(String line) {
    return !JOINS.matcher(line).find() && !Bidi.requiresBidi(line.toCharArray(), 0, line.length());
  }

  /** How many of them start before the offset. */
  int columnAt(int offset) {
    int found = Arrays.binarySearch(boundaries, offset);
    return found < 0 ? -found - 1 : found;
  }

  int offsetOf(int column) {
    return boundaries[Math.max(0, Math.min(column, boundaries.length - 1))];
  }

  /** The offset, or the end of the one that it is inside. */
  int snap(int offset) {
    return offsetOf(columnAt(offset));
  }

  int before(int offset) {
    return offsetOf(columnAt(offset) - 1);
  }

  int after(int offset) {
    return snap(offset + 1);
  }

  /**
   * Where Backspace deletes back to. It takes accents off one at a time, because Vietnamese input
   * methods correct a letter by sending one Backspace for each.
   */
  int backspaceFrom(int offset) {
    Matcher accented = ACCENTED.matcher(line).region(before(offset), offset);
    return accented.matches() ? accented.start(1) : before(offset);
  }
}
