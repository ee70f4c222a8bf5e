package dev.looplanes.ui.files;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.trace.Environment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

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
      fields.setProperty("file-digest", draft.fileDigest());
    }
    Setup setup = draft.setup();
    if (setup.moduleSystem() != null) {
      fields.setProperty("module", setup.moduleSystem().name());
    }
    fields.setProperty("runtime", setup.runtime().id());
    fields.setProperty("arguments", setup.arguments());
    if (draft.lesson() != null) {
      fields.setProperty("lesson", draft.lesson().id());
      fields.setProperty("lesson-name", draft.lesson().file().fileName());
      fields.setProperty("lesson-text", draft.lesson().file().text());
    }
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
              fields.getProperty("file-digest", ""),
              !"false".equals(fields.getProperty("unsaved")),
              new Setup(
                  module == null ? null : ModuleSystem.valueOf(module),
                  Environment.withId(fields.getProperty("runtime", "")).orElse(Environment.NODE),
                  fields.getProperty("arguments", "")),
              lessonIn(fields)));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static @Nullable Lesson lessonIn(Properties fields) {
    String id = fields.getProperty("lesson");
    return id == null
        ? null
        : Lesson.of(
            id,
            new Source(
                fields.getProperty("lesson-name", ""), fields.getProperty("lesson-text", "")));
  }
}
