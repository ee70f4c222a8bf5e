package dev.looplanes.lessons;

import dev.looplanes.simulation.SourceFiles;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds lessons: each JavaScript file of a folder is one, in the order of their names. */
public final class Lessons {
  private static final String BUNDLED = "dev/looplanes/lessons/examples";

  private Lessons() {}

  /** Those that the build copied from {@code examples/}. */
  public static List<Lesson> bundled() {
    try {
      URI code = Lessons.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      return bundledIn(Path.of(code));
    } catch (IOException | URISyntaxException | SourceFiles.Unreadable e) {
      throw new IllegalStateException("The bundled examples cannot be read", e);
    }
  }

  static List<Lesson> bundledIn(Path classesOrJar) throws IOException, SourceFiles.Unreadable {
    if (Files.isDirectory(classesOrJar)) {
      return in(classesOrJar.resolve(BUNDLED));
    }
    try (FileSystem jar = FileSystems.newFileSystem(classesOrJar)) {
      return in(jar.getPath(BUNDLED));
    }
  }

  static List<Lesson> in(Path folder) throws IOException, SourceFiles.Unreadable {
    List<Lesson> lessons = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.{js,cjs,mjs}")) {
      for (Path file : files) {
        lessons.add(Lesson.of(SourceFiles.read(file)));
      }
    }
    lessons.sort(Comparator.comparing(lesson -> lesson.source().fileName()));
    return List.copyOf(lessons);
  }
}
