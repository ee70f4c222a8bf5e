package dev.looplanes.ui.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The draft file of one window. It is locked, so that a second window takes another instead of
 * overwriting this one's work.
 */
record DraftSlot(Path file, FileChannel lock) implements AutoCloseable {

  /** Takes a free slot: one that holds unsaved work if there is one, or else the first. */
  static DraftSlot claim(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (int number = 1; Files.exists(fileOf(folder, number)); number++) {
      if (DraftFormat.read(fileOf(folder, number)).filter(Draft::unsaved).isPresent()) {
        DraftSlot slot = tryLock(folder, number);
        if (slot != null) {
          return slot;
        }
      }
    }
    for (int number = 1; ; number++) {
      DraftSlot slot = tryLock(folder, number);
      if (slot != null) {
        return slot;
      }
    }
  }

  private static Path fileOf(Path folder, int number) {
    return folder.resolve("draft-" + number + ".properties");
  }

  private static @Nullable DraftSlot tryLock(Path folder, int number) throws IOException {
    FileChannel lock = FileChannel.open(folder.resolve("draft-" + number + ".lock"), CREATE, WRITE);
    if (acquire(lock)) {
      return new DraftSlot(fileOf(folder, number), lock);
    }
    lock.close();
    return null;
  }

  private static boolean acquire(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
