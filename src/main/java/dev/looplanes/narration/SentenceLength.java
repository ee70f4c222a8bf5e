package dev.looplanes.narration;

import dev.looplanes.narration.Sentence.Fragment;
import java.util.List;

/** Keeps a sentence to one line of text, and to a length, by shortening the code in it. */
final class SentenceLength {
  private static final int LEAST_CODE = 18;

  private SentenceLength() {}

  static Sentence within(int length, Sentence sentence) {
    List<Fragment> fragments =
        sentence.fragments().stream()
            .map(part -> new Fragment(oneLine(part.text(), 4 * length), part.code()))
            .toList();
    int mostCode = length;
    while (mostCode > LEAST_CODE && lengthOf(fragments, mostCode) > length) {
      mostCode--;
    }
    int most = mostCode;
    return new Sentence(
        fragments.stream()
            .map(part -> part.code() ? new Fragment(cut(part.text(), most), true) : part)
            .toList());
  }

  static String oneLine(String text, int most) {
    return cut(text, most).replaceAll("\\s*[\\p{Cntrl}\\u2028\\u2029]\\s*", " ");
  }

  private static int lengthOf(List<Fragment> fragments, int mostCode) {
    return fragments.stream()
        .mapToInt(part -> Math.min(part.text().length(), part.code() ? mostCode : 1 << 20))
        .sum();
  }

  private static String cut(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    int end = Character.isLowSurrogate(text.charAt(most - 1)) ? most - 2 : most - 1;
    return text.substring(0, end).stripTrailing() + "…";
  }
}
