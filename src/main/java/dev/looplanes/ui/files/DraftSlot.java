package dev.looplanes.ui.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The draft file of one window. It is locked, so that a second window takes another instead of
 * overwriting this one's work.
 */
record DraftSlot(int number, Path file, FileChannel lock) implements AutoCloseable {
  private static final Pattern NAME = Pattern.compile("draft-([1-9][0-9]{0,8})\\.properties");

  /** Takes a free slot: one that holds unsaved work if there is one, or else the first. */
  static DraftSlot claim(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (int number : unsavedIn(folder).keySet()) {
      DraftSlot slot = tryLock(folder, number);
      if (slot != null) {
        return slot;
      }
    }
    for (int number = 1; ; number++) {
      DraftSlot slot = tryLock(folder, number);
      if (slot != null) {
        return slot;
      }
    }
  }

  /** By the number of their slot, whether or not a window has it. */
  static SortedMap<Integer, Draft> unsavedIn(Path folder) throws IOException {
    SortedMap<Integer, Draft> unsaved = new TreeMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (name.matches()) {
          DraftFormat.read(file)
              .filter(Draft::unsaved)
              .ifPresent(draft -> unsaved.put(Integer.parseInt(name.group(1)), draft));
        }
      }
    }
    return unsaved;
  }

  private static Path fileOf(Path folder, int number) {
    return folder.resolve("draft-" + number + ".properties");
  }

  /** Never try a slot that this process holds: on Unix that would give up its lock. */
  static @Nullable DraftSlot tryLock(Path folder, int number) throws IOException {
    FileChannel lock = FileChannel.open(folder.resolve("draft-" + number + ".lock"), CREATE, WRITE);
    if (acquire(lock)) {
      return new DraftSlot(number, fileOf(folder, number), lock);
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
