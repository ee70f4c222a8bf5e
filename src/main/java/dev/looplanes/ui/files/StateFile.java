package dev.looplanes.ui.files;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A value in a versioned properties file that every window shares. */
public abstract class StateFile<T> {
  private static final String VERSION = "1";

  /** A file lock keeps out other processes only. */
  private static final Object IN_THIS_PROCESS = new Object();

  private final Path file;
  private final String name;
  private final T initial;
  private final Consumer<Path> setAside;

  /** The listener is told where a file that is damaged, or of another version, has been moved. */
  protected StateFile(Path stateFolder, String name, T initial, Consumer<Path> setAside) {
    this.file = stateFolder.resolve(name + ".properties");
    this.name = name;
    this.initial = initial;
    this.setAside = setAside;
  }

  /** Throws {@link IllegalArgumentException} if the fields make no sense. */
  protected abstract T decode(Properties fields);

  protected abstract void encode(T value, Properties fields);

  public Path path() {
    return file;
  }

  /** Creates nothing if there is no file. */
  public T read() throws IOException {
    return Files.exists(file) ? update(UnaryOperator.identity()) : initial;
  }

  /** Changes what is on disk now, which another window may have written, and returns the result. */
  public T update(UnaryOperator<T> change) throws IOException {
    Files.createDirectories(file.getParent());
    synchronized (IN_THIS_PROCESS) {
      try (FileChannel lock =
          FileChannel.open(
              file.resolveSibling(name + ".lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        lock.lock();
        T before = Files.exists(file) ? readOrSetAside() : initial;
        T after = change.apply(before);
        if (!after.equals(before)) {
          write(after);
        }
        return after;
      }
    }
  }

  private T readOrSetAside() throws IOException {
    Optional<T> stored = parse(Files.readAllBytes(file));
    if (stored.isEmpty()) {
      String aside = "unreadable-" + name + "-" + System.currentTimeMillis() + ".properties";
      setAside.accept(Files.move(file, file.resolveSibling(aside)));
    }
    return stored.orElse(initial);
  }

  private Optional<T> parse(byte[] bytes) throws IOException {
    try {
      Properties fields = new Properties();
      fields.load(new ByteArrayInputStream(bytes));
      return VERSION.equals(fields.getProperty("version"))
          ? Optional.of(decode(fields))
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private void write(T value) throws IOException {
    Properties fields = new Properties();
    fields.setProperty("version", VERSION);
    encode(value, fields);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    fields.store(bytes, "Looplanes " + name);
    AtomicFiles.write(file, bytes.toByteArray());
  }
}
