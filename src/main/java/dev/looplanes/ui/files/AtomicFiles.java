package dev.looplanes.ui.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Replaces a file whole or not at all. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** A link is followed, and the file keeps its permissions. */
  public static void write(Path file, byte[] bytes) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file;
    Path temporary = target.resolveSibling(".looplanes-" + UUID.randomUUID());
    try {
      if (exists) {
        Files.copy(target, temporary, COPY_ATTRIBUTES);
      }
      Files.write(temporary, bytes, CREATE, WRITE, TRUNCATE_EXISTING, SYNC);
      Files.move(temporary, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
