package dev.looplanes.lessons;

import java.util.regex.Pattern;

/** How a lesson's comment holds words that would otherwise end it, or start a field. */
final class Escapes {
  /** Before a line that starts a line of the text, and is no field whatever it says. */
  static final String NEW_LINE = "\\ ";

  private static final Pattern WITHIN_A_MARK =
      Pattern.compile("(?<=\\*)(?=\\\\*+/)|(?<=/)(?=\\\\*+\\*)");
  private static final Pattern ESCAPE =
      Pattern.compile("(?<=\\*)\\\\(?=\\\\*+/)|(?<=/)\\\\(?=\\\\*+\\*)");

  private Escapes() {}

  /** Puts one more backslash between a star and a slash, in either order. */
  static String added(String text) {
    return WITHIN_A_MARK.matcher(text).replaceAll("\\\\");
  }

  static String removed(String text) {
    return text.indexOf('\\') < 0 ? text : ESCAPE.matcher(text).replaceAll("");
  }
}
