package dev.looplanes.ui.files;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.trace.Environment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** A draft as a Java properties file. */
final class DraftFormat {
  private static final String VERSION = "1";

  private DraftFormat() {}

  static byte[] encode(Draft draft) throws IOException {
    Properties fields = new Properties();
    fields.setProperty("version", VERSION);
    fields.setProperty("text", draft.text());
    fields.setProperty("title", draft.title());
    fields.setProperty("unsaved", String.valueOf(draft.unsaved()));
    if (draft.file() != null) {
      fields.setProperty("file", draft.file().toString());
    }
    Setup setup = draft.setup();
    if (setup.moduleSystem() != null) {
      fields.setProperty("module", setup.moduleSystem().name());
    }
    fields.setProperty("runtime", setup.runtime().id());
    fields.setProperty("arguments", setup.arguments());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    fields.store(bytes, "Looplanes draft");
    return bytes.toByteArray();
  }

  /** Empty if the file is damaged or of another version. */
  static Optional<Draft> read(Path stored) {
    try (InputStream in = Files.newInputStream(stored)) {
      Properties fields = new Properties();
      fields.load(in);
      String text = fields.getProperty("text");
      String file = fields.getProperty("file");
      String module = fields.getProperty("module");
      if (!VERSION.equals(fields.getProperty("version")) || text == null) {
        return Optional.empty();
      }
      return Optional.of(
          new Draft(
              text,
              fields.getProperty("title", ""),
              file == null ? null : Path.of(file),
              !"false".equals(fields.getProperty("unsaved")),
              new Setup(
                  module == null ? null : ModuleSystem.valueOf(module),
                  Environment.withId(fields.getProperty("runtime", "")).orElse(Environment.NODE),
                  fields.getProperty("arguments", ""))));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
