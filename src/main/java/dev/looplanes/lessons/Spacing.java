package dev.looplanes.lessons;

/**
 * White space as {@code \s} has it. The course is read at every start, and a regex is slow then.
 */
final class Spacing {
  private Spacing() {}

  static boolean isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  /** With one space for each run of it, and none at the ends. */
  static String squeezed(String text) {
    StringBuilder kept = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isSpace(c)) {
        kept.append(c);
      } else if (i > 0 && !isSpace(text.charAt(i - 1))) {
        kept.append(' ');
      }
    }
    return kept.toString().strip();
  }

  static String removed(String text) {
    StringBuilder kept = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (!isSpace(text.charAt(i))) {
        kept.append(text.charAt(i));
      }
    }
    return kept.toString();
  }
}
