package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Chapter;
import dev.looplanes.lessons.Lesson;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the lessons that hold every word of a query, whatever the case and the accents. */
final class LessonSearch {
  private final List<String> terms;
  private final Locale locale;

  LessonSearch(String query, Locale locale) {
    this.terms =
        Pattern.compile("\\s+")
            .splitAsStream(plain(query))
            .filter(term -> !term.isEmpty())
            .toList();
    this.locale = locale;
  }

  boolean finds(Lesson lesson, Chapter chapter) {
    if (terms.isEmpty()) {
      return true;
    }
    List<String> parts = new ArrayList<>(lesson.title().byLanguage().values());
    Stream.of(chapter.name(), lesson.question(), lesson.explanation())
        .forEach(prose -> parts.add(prose.in(locale)));
    parts.add(lesson.file().fileName());
    parts.add(lesson.program().text());
    return terms.stream().allMatch(plain(String.join("\n", parts))::contains);
  }

  /** Whether a title alone has every word, which makes it the likeliest to be meant. */
  boolean names(Lesson lesson) {
    return terms.stream()
        .allMatch(plain(String.join("\n", lesson.title().byLanguage().values()))::contains);
  }

  /** Đ is a letter of its own, so decomposing leaves its stroke on. */
  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD)
        .replaceAll("\\p{M}", "")
        .toLowerCase(Locale.ROOT)
        .replace('đ', 'd');
  }
}
