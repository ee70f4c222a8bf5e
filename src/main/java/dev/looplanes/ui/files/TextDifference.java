package dev.looplanes.ui.files;

import dev.looplanes.trace.Hint;

/** What one text must have replaced to become another. */
public final class TextDifference {
  private TextDifference() {}

  /** The one replacement that leaves their common start and end alone. */
  public static Hint.Edit between(String before, String after) {
    int most = Math.min(after.length(), before.length());
    int head = 0;
    while (head < most && after.charAt(head) == before.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < most
        && after.charAt(after.length() - 1 - tail) == before.charAt(before.length() - 1 - tail)) {
      tail++;
    }
    return new Hint.Edit(
        head, before.length() - tail, after.substring(head, after.length() - tail));
  }
}
