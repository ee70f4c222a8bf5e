package dev.looplanes.lessons;

import dev.looplanes.js.syntax.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A bundled lesson as it opens, or with its experiment made. */
public record LessonRun(Lesson lesson, String stage, Source program, Needs needs) {
  public static List<LessonRun> all() {
    return Course.bundled().lessons().stream()
        .flatMap(
            lesson ->
                Stream.of(
                    new LessonRun(lesson, "lesson", lesson.program(), lesson.needs()),
                    new LessonRun(
                        lesson,
                        "tried",
                        lesson.experiment().program(),
                        lesson.experiment().needs())))
        .toList();
  }

  public Path recording() {
    return Path.of("src/test/resources/dev/looplanes/lessons", lesson.id() + ".json");
  }

  public String key() {
    return needs.runtime().id() + "/" + stage;
  }

  @Override
  public String toString() {
    return lesson.file().fileName() + " " + key();
  }
}
