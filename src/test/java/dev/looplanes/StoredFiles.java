package dev.looplanes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that a released Looplanes wrote, in a folder named after its commit. Never edit one. */
public final class StoredFiles {
  private static final Path FOLDER = Path.of("src/test/resources/stored/e9f7221");

  private StoredFiles() {}

  /** Gives the copy, since opening a file may lock it or set it aside. */
  public static Path copy(String name, Path folder) throws IOException {
    return Files.copy(FOLDER.resolve(name), folder.resolve(name));
  }
}
