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
  private static final String VERSION = "version";

  /** Empty if the file is damaged or of another version. */
  Optional<T> read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Properties fields = new Properties();
      fields.load(in);
      return String.valueOf(version).equals(fields.getProperty(VERSION))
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
