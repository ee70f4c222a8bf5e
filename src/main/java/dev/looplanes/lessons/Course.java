package dev.looplanes.lessons;

import dev.looplanes.simulation.SourceFiles;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The lessons of a folder.
 *
 * @param unread the files, or folders, that could not be read
 * @param whole false if the folder holds more than a course may
 */
public record Course(
    List<Chapter> chapters, Map<Path, SourceFiles.Unreadable.Reason> unread, boolean whole) {
  public static final Course EMPTY = new Course(List.of(), Map.of(), true);

  private static final String BUNDLED = "dev/looplanes/lessons/course";

  private static @Nullable Course bundled;

  public List<Lesson> lessons() {
    return chapters.stream().flatMap(chapter -> chapter.lessons().stream()).toList();
  }

  /** For an id that the course is known to have. */
  public Lesson lesson(String id) {
    return lessons().stream().filter(lesson -> lesson.id().equals(id)).findFirst().orElseThrow();
  }

  public static Course in(Path folder) {
    return new CourseReader(folder.toAbsolutePath().normalize(), Path::toString).read();
  }

  /** The one that the build copied from {@code examples/}. */
  public static synchronized Course bundled() {
    if (bundled == null) {
      try {
        bundled =
            bundledIn(
                Path.of(Course.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
      } catch (IOException | URISyntaxException e) {
        throw new IllegalStateException("The bundled lessons cannot be read", e);
      }
    }
    return bundled;
  }

  static Course bundledIn(Path classesOrJar) throws IOException {
    if (Files.isDirectory(classesOrJar)) {
      return new CourseReader(classesOrJar.resolve(BUNDLED), Course::topicOf).read();
    }
    try (FileSystem jar = FileSystems.newFileSystem(classesOrJar)) {
      return new CourseReader(jar.getPath(BUNDLED), Course::topicOf).read();
    }
  }

  /** Without the number, so that a tick stays with its lesson when others are added. */
  private static String topicOf(Path file) {
    return file.getFileName().toString().replaceAll("^\\d+-|\\.[cm]?js$", "");
  }
}
