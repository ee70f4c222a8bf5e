package dev.looplanes.ui.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * How one kind of value is stored: as a Java properties file with a version of its own.
 *
 * @param decoder throws {@link IllegalArgumentException} if the fields make no sense
 */
record StateFormat<T>(
    String name, int version, Function<Properties, T> decoder, BiConsumer<T, Properties> encoder) {
  static final String VERSION = "version";

  /** Empty if the file is damaged or of a later version. The decoder reads every earlier one. */
  Optional<T> read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Properties fields = new Properties();
      fields.load(in);
      int stored = Integer.parseInt(fields.getProperty(VERSION, ""));
      return stored >= 1 && stored <= version
          ? Optional.of(decoder.apply(fields))
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  void write(Path file, T value) throws IOException {
    Properties fields = new Properties();
    fields.setProperty(VERSION, String.valueOf(version));
    encoder.accept(value, fields);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    fields.store(bytes, "Looplanes " + name);
    AtomicFiles.write(file, bytes.toByteArray());
  }
}
