package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Chapter;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.TextQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the lessons that hold every word of a query, whatever the case and the accents. */
final class LessonSearch {
  private final TextQuery query;
  private final Locale locale;

  LessonSearch(String query, Locale locale) {
    this.query = new TextQuery(query);
    this.locale = locale;
  }

  boolean finds(Lesson lesson, Chapter chapter) {
    if (query.isEmpty()) {
      return true;
    }
    List<String> parts = new ArrayList<>(lesson.title().byLanguage().values());
    Stream.of(chapter.name(), lesson.question(), lesson.explanation())
        .forEach(prose -> parts.add(prose.in(locale)));
    parts.add(lesson.file().fileName());
    parts.add(lesson.program().text());
    return query.finds(String.join("\n", parts));
  }

  /** Whether a title alone has every word, which makes it the likeliest to be meant. */
  boolean names(Lesson lesson) {
    return query.finds(String.join("\n", lesson.title().byLanguage().values()));
  }
}
