package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Chapter;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a lesson stands in its course, and its neighbours there. */
record Place(Chapter chapter, int number, @Nullable Lesson previous, @Nullable Lesson next) {
  static Optional<Place> of(String id, Course course) {
    List<Lesson> all = course.lessons();
    int at = all.stream().map(Lesson::id).toList().indexOf(id);
    if (at < 0) {
      return Optional.empty();
    }
    Lesson lesson = all.get(at);
    return course.chapters().stream()
        .filter(chapter -> chapter.lessons().contains(lesson))
        .findFirst()
        .map(
            chapter ->
                new Place(
                    chapter,
                    chapter.lessons().indexOf(lesson) + 1,
                    at == 0 ? null : all.get(at - 1),
                    at + 1 == all.size() ? null : all.get(at + 1)));
  }
}
