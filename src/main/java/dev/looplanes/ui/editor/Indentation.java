package dev.looplanes.ui.editor;

/** Where the next line of code should start. */
final class Indentation {
  static final String UNIT = "  ";
  private static final String OPENERS = "{[(";
  private static final String CLOSERS = "}])";

  /** What Enter types: the caret lands between the two parts. */
  record LineBreak(String beforeCaret, String afterCaret) {}

  private Indentation() {}

  /** For a line that is split into these two parts. */
  static LineBreak breakBetween(String before, String after) {
    String margin = before.substring(0, before.length() - before.stripLeading().length());
    String code = before.stripTrailing();
    int bracket = code.isEmpty() ? -1 : OPENERS.indexOf(code.charAt(code.length() - 1));
    if (bracket < 0) {
      return new LineBreak("\n" + margin, "");
    }
    boolean closedAtOnce = after.startsWith(CLOSERS.substring(bracket, bracket + 1));
    String deeper = margin + (margin.endsWith("\t") ? "\t" : UNIT);
    return new LineBreak("\n" + deeper, closedAtOnce ? "\n" + margin : "");
  }

  static boolean closesBlock(String typed) {
    return typed.length() == 1 && CLOSERS.contains(typed);
  }

  static String outdent(String line) {
    return line.replaceFirst("^(\t| {1," + UNIT.length() + "})", "");
  }
}
