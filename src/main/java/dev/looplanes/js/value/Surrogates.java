package dev.looplanes.js.value;

/** The halves of a pair, which no encoding can write alone. */
public final class Surrogates {
  private Surrogates() {}

  /** Replaces each lone one with U+FFFD. */
  public static String withoutLoneOnes(String text) {
    char[] mended = null;
    for (int at = 0, round = 0; at < text.length(); round++) {
      Metering.chargeRound(round, 1);
      int codePoint = text.codePointAt(at);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        mended = mended == null ? text.toCharArray() : mended;
        mended[at] = '\uFFFD';
      }
      at += Character.charCount(codePoint);
    }
    return mended == null ? text : new String(mended);
  }
}
