package dev.looplanes.ui.lessons;

import dev.looplanes.ui.files.AtomicFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Keeps the bookmarks in a properties file that every window shares. */
final class BookmarkFile {
  private static final String VERSION = "1";
  private static final String DONE = "done.";
  private static final String NAME = "lessons";

  /** A file lock keeps out other processes only. */
  private static final Object IN_THIS_PROCESS = new Object();

  private final Path file;
  private final Consumer<Path> setAside;

  /** The listener is told where a file that is damaged, or of another version, has been moved. */
  BookmarkFile(Path stateFolder, Consumer<Path> setAside) {
    this.file = stateFolder.resolve(NAME + ".properties");
    this.setAside = setAside;
  }

  Path path() {
    return file;
  }

  /** Changes what is on disk now, which another window may have written, and returns the result. */
  Bookmarks update(UnaryOperator<Bookmarks> change) throws IOException {
    Files.createDirectories(file.getParent());
    synchronized (IN_THIS_PROCESS) {
      try (FileChannel lock =
          FileChannel.open(
              file.resolveSibling(NAME + ".lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        lock.lock();
        Bookmarks before = Files.exists(file) ? readOrSetAside() : Bookmarks.NONE;
        Bookmarks after = change.apply(before);
        if (!after.equals(before)) {
          write(after);
        }
        return after;
      }
    }
  }

  private Bookmarks readOrSetAside() throws IOException {
    Optional<Bookmarks> stored = decode(Files.readAllBytes(file));
    if (stored.isEmpty()) {
      setAside.accept(
          Files.move(
              file,
              file.resolveSibling(
                  "unreadable-lessons-" + System.currentTimeMillis() + ".properties")));
    }
    return stored.orElse(Bookmarks.NONE);
  }

  private static Optional<Bookmarks> decode(byte[] bytes) throws IOException {
    try {
      Properties fields = new Properties();
      fields.load(new ByteArrayInputStream(bytes));
      String folder = fields.getProperty("folder");
      Set<String> done =
          fields.stringPropertyNames().stream()
              .filter(key -> key.startsWith(DONE))
              .map(key -> key.substring(DONE.length()))
              .collect(Collectors.toUnmodifiableSet());
      return VERSION.equals(fields.getProperty("version"))
          ? Optional.of(new Bookmarks(done, folder == null ? null : Path.of(folder)))
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private void write(Bookmarks bookmarks) throws IOException {
    Properties fields = new Properties();
    fields.setProperty("version", VERSION);
    bookmarks.done().forEach(id -> fields.setProperty(DONE + id, "true"));
    if (bookmarks.folder() != null) {
      fields.setProperty("folder", bookmarks.folder().toString());
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    fields.store(bytes, "Looplanes lessons");
    AtomicFiles.write(file, bytes.toByteArray());
  }
}
