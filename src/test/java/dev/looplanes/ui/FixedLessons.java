package dev.looplanes.ui;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lessons for tests, which do not change with the course. */
public final class FixedLessons {
  private static final Path FOLDER = Path.of("src/test/resources/dev/looplanes/ui/lessons");

  private FixedLessons() {}

  /** One that has a bundled lesson's id takes that one's place in the course. */
  public static Lesson named(String id) {
    try {
      return Lesson.of(id, new Source(id + ".js", Files.readString(FOLDER.resolve(id + ".js"))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
