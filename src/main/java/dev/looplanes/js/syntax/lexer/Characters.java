package dev.looplanes.js.syntax.lexer;

/** The classes of characters that the language tells apart. */
public final class Characters {
  private static final int ZERO_WIDTH_NON_JOINER = 0x200C;
  private static final int ZERO_WIDTH_JOINER = 0x200D;

  private Characters() {}

  public static boolean isLineBreak(int c) {
    return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
  }

  /** White space within a line. */
  static boolean isSpace(int c) {
    return c == ' '
        || c == '\t'
        || c == 0x0B
        || c == '\f'
        || c == 0xFEFF
        || (c > 0x7F && Character.getType(c) == Character.SPACE_SEPARATOR);
  }

  static boolean isDigit(int c, int radix) {
    return c >= 0 && c < 0x80 && Character.digit(c, radix) >= 0;
  }

  static boolean startsName(int c) {
    return c == '$' || c == '_' || (c >= 'A' && Character.isUnicodeIdentifierStart(c));
  }

  static boolean continuesName(int c) {
    return c == '$'
        || c == ZERO_WIDTH_NON_JOINER
        || c == ZERO_WIDTH_JOINER
        || (c > 0 && Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
  }

  static boolean isCurlyQuote(int c) {
    return c >= '‘' && c <= '‟';
  }

  static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.FORMAT || type == Character.CONTROL;
  }
}
