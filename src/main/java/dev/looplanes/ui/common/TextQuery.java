package dev.looplanes.ui.common;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds the texts that hold every word of a query, whatever the case and the accents. */
public final class TextQuery {
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern MARKS = Pattern.compile("\\p{M}");

  private final List<String> terms;

  public TextQuery(String query) {
    terms = SPACES.splitAsStream(plain(query)).filter(term -> !term.isEmpty()).toList();
  }

  public boolean isEmpty() {
    return terms.isEmpty();
  }

  public boolean finds(String text) {
    return terms.stream().allMatch(plain(text)::contains);
  }

  /** Đ is a letter of its own, so decomposing leaves its stroke on. */
  private static String plain(String text) {
    return MARKS
        .matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
        .replaceAll("")
        .toLowerCase(Locale.ROOT)
        .replace('đ', 'd');
  }
}
