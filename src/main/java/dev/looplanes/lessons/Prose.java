package dev.looplanes.lessons;

import java.text.Normalizer;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * A lesson's words in each language that its author wrote. Backticks enclose code.
 *
 * @param byLanguage by language code, and under the empty code the words that name none
 */
public record Prose(Map<String, String> byLanguage) {
  public Prose {
    byLanguage = Collections.unmodifiableSortedMap(new TreeMap<>(byLanguage));
  }

  static Prose of(String words) {
    return new Prose(Map.of("", Normalizer.normalize(words, Normalizer.Form.NFC)));
  }

  /** In that language, or else in whichever is there. */
  public String in(Locale locale) {
    return byLanguage.getOrDefault(
        locale.getLanguage(), byLanguage.values().stream().findFirst().orElse(""));
  }

  /** Without the backticks. */
  public String plainIn(Locale locale) {
    return in(locale).replace("`", "");
  }

  public boolean isEmpty() {
    return byLanguage.isEmpty();
  }

  Prose or(String words) {
    return isEmpty() ? of(words) : this;
  }
}
