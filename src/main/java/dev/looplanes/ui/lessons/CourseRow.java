package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Chapter;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Mistake;
import dev.looplanes.ui.common.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A row of the lesson browser. */
sealed interface CourseRow {
  record Heading(String name, Tally tally) implements CourseRow {}

  record Entry(Lesson lesson, int number, Attainment attainment) implements CourseRow {}

  /** Something wrong in the user's folder. */
  record Trouble(String message) implements CourseRow {}

  static List<CourseRow> all(CourseViewModel model, String query, Words words) {
    List<CourseRow> rows = new ArrayList<>();
    if (query.isBlank()) {
      troubles(model, words).map(Trouble::new).forEach(rows::add);
    }
    LessonSearch search = new LessonSearch(query);
    for (Course course : model.courses()) {
      for (Chapter chapter : course.chapters()) {
        List<Lesson> lessons = chapter.lessons();
        int start = rows.size();
        for (int i = 0; i < lessons.size(); i++) {
          Lesson lesson = lessons.get(i);
          if (search.finds(lesson, chapter)) {
            rows.add(new Entry(lesson, i + 1, model.attainmentOf(lesson)));
            lesson.mistakes().stream()
                .limit(1)
                .forEach(mistake -> rows.add(new Trouble(describe(mistake, lesson, words))));
          }
        }
        if (rows.size() > start) {
          rows.add(
              start, new Heading(chapter.name().plainIn(words.locale()), model.tally(lessons)));
        }
      }
    }
    return rows;
  }

  static String describe(Mistake mistake, Lesson lesson, Words words) {
    return words
        .narrator()
        .mistake(mistake.kind(), lesson.file().fileName(), mistake.line(), mistake.text());
  }

  private static Stream<String> troubles(CourseViewModel model, Words words) {
    Course own = model.own().get();
    Path folder = model.bookmarks().get().folder();
    List<String> messages = new ArrayList<>();
    own.unread()
        .forEach(
            (file, reason) -> messages.add(words.narrator().unreadable(reason, file.toString())));
    if (folder != null && !own.whole()) {
      messages.add(words.get("lessons.tooMany", folder, own.lessons().size()));
    } else if (folder != null && own.equals(Course.EMPTY)) {
      messages.add(words.get("lessons.none", folder));
    }
    return messages.stream();
  }
}
