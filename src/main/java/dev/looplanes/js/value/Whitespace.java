package dev.looplanes.js.value;

/** White space and line ends as JavaScript counts them. */
public final class Whitespace {
  private Whitespace() {}

  public static boolean is(char c) {
    return (c >= '\t' && c <= '\r') || c == '\uFEFF' || Character.isSpaceChar(c);
  }

  public static String trim(String text) {
    return trimEnd(trimStart(text));
  }

  public static String trimStart(String text) {
    int start = 0;
    while (start < text.length() && is(text.charAt(start))) {
      Metering.chargeRound(start++, 2);
    }
    return text.substring(start);
  }

  public static String trimEnd(String text) {
    int end = text.length();
    while (end > 0 && is(text.charAt(end - 1))) {
      Metering.chargeRound(text.length() - end, 2);
      end--;
    }
    return text.substring(0, end);
  }
}
