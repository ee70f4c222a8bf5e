package dev.looplanes.lessons;

import dev.looplanes.simulation.SourceFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads each JavaScript file of a folder, and of the folders in it, as a lesson. */
final class CourseReader {
  private static final int DEEPEST = 3;
  private static final int MOST_LESSONS = 500;
  private static final int MOST_CHARACTERS = 16 << 20;
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private final Path root;
  private final Function<Path, String> idOf;
  private final Map<String, Chapter> chapters = new LinkedHashMap<>();
  private final Map<Path, SourceFiles.Unreadable.Reason> unread = new LinkedHashMap<>();
  private int files;
  private int characters;
  private boolean whole = true;

  CourseReader(Path root, Function<Path, String> idOf) {
    this.root = root;
    this.idOf = idOf;
  }

  Course read() {
    readFolder(root, 1);
    return new Course(
        chapters.values().stream()
            .map(chapter -> new Chapter(chapter.name(), List.copyOf(chapter.lessons())))
            .toList(),
        Collections.unmodifiableMap(unread),
        whole);
  }

  private void readFolder(Path folder, int depth) {
    for (Path entry : entriesOf(folder)) {
      if (whole && Files.isDirectory(entry) && depth < DEEPEST) {
        readFolder(entry, depth + 1);
      } else if (whole
          && Files.isRegularFile(entry)
          && nameOf(entry).matches("(?i)(?!.*\\.d\\.[cm]?ts$).*\\.[cm]?[jt]s")) {
        whole = ++files <= MOST_LESSONS && characters < MOST_CHARACTERS;
        if (whole) {
          readLesson(entry, depth == 1 ? nameOf(root) : root.relativize(folder).toString());
        }
      }
    }
  }

  private List<Path> entriesOf(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !nameOf(entry).startsWith(".") && !nameOf(entry).equals("node_modules"))
          .map(entry -> Map.entry(sortKey(entry), entry))
          .sorted(Map.Entry.comparingByKey())
          .map(Map.Entry::getValue)
          .toList();
    } catch (IOException | UncheckedIOException e) {
      unread.put(
          folder,
          Files.notExists(folder)
              ? SourceFiles.Unreadable.Reason.NOT_FOUND
              : SourceFiles.Unreadable.Reason.OTHER);
      return List.of();
    }
  }

  private void readLesson(Path file, String folderName) {
    try {
      Lesson lesson = Lesson.of(idOf.apply(file), SourceFiles.read(file));
      characters += lesson.file().text().length();
      Prose name = lesson.chapter().or(folderName);
      chapters
          .computeIfAbsent(name.in(Locale.ROOT), key -> new Chapter(name, new ArrayList<>()))
          .lessons()
          .add(lesson);
    } catch (SourceFiles.Unreadable e) {
      unread.put(file, e.reason());
    }
  }

  /** Puts 2 before 10. */
  private static String sortKey(Path entry) {
    String name = nameOf(entry);
    return NUMBER
            .matcher(name.toLowerCase(Locale.ROOT))
            .replaceAll(number -> "%20s".formatted(number.group()).replace(' ', '0'))
        + "/"
        + name;
  }

  private static String nameOf(Path path) {
    return Objects.requireNonNullElse(path.getFileName(), path).toString();
  }
}
