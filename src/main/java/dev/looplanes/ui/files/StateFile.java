package dev.looplanes.ui.files;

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

  /** A file lock keeps out other processes only. */
  private static final Object IN_THIS_PROCESS = new Object();

  private final Path file;
  private final StateFormat<T> format;
  private final T initial;
  private final Consumer<Path> setAside;

  /** The listener is told where a file that is damaged, or of another version, has been moved. */
  protected StateFile(
      Path stateFolder, String name, int version, T initial, Consumer<Path> setAside) {
    this.file = stateFolder.resolve(name + ".properties");
    this.format = new StateFormat<>(name, version, this::decode, this::encode);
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
              file.resolveSibling(format.name() + ".lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        lock.lock();
        T before = Files.exists(file) ? readOrSetAside() : initial;
        T after = change.apply(before);
        if (!after.equals(before)) {
          format.write(file, after);
        }
        return after;
      }
    }
  }

  private T readOrSetAside() throws IOException {
    Optional<T> stored = format.read(file);
    if (stored.isEmpty()) {
      String aside =
          "unreadable-" + format.name() + "-" + System.currentTimeMillis() + ".properties";
      setAside.accept(Files.move(file, file.resolveSibling(aside)));
    }
    return stored.orElse(initial);
  }
}
