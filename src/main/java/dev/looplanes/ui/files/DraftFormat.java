package dev.looplanes.ui.files;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.trace.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A draft as a Java properties file. */
final class DraftFormat {
  private static final int VERSION = 1;
  private static final StateFormat<Draft> FORMAT =
      new StateFormat<>("draft", VERSION, DraftFormat::decode, DraftFormat::encode);

  private DraftFormat() {}

  static void write(Path stored, Draft draft) throws IOException {
    FORMAT.write(stored, draft);
  }

  /** Empty if the file is missing, damaged or of another version. */
  static Optional<Draft> read(Path stored) {
    try {
      return FORMAT.read(stored);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static void encode(Draft draft, Properties fields) {
    fields.setProperty("text", draft.text());
    fields.setProperty("title", draft.title());
    fields.setProperty("unsaved", String.valueOf(draft.unsaved()));
    if (draft.file() != null) {
      fields.setProperty("file", draft.file().toString());
      fields.setProperty("file-digest", draft.fileDigest());
    }
    RunSetup setup = draft.setup();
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
  }

  private static Draft decode(Properties fields) {
    String text = fields.getProperty("text");
    String file = fields.getProperty("file");
    String module = fields.getProperty("module");
    if (text == null) {
      throw new IllegalArgumentException("A draft has a text");
    }
    return new Draft(
        text,
        fields.getProperty("title", ""),
        file == null ? null : Path.of(file),
        fields.getProperty("file-digest", ""),
        !"false".equals(fields.getProperty("unsaved")),
        new RunSetup(
            module == null ? null : ModuleSystem.valueOf(module),
            Environment.withId(fields.getProperty("runtime", "")).orElse(Environment.NODE),
            fields.getProperty("arguments", "")),
        lessonIn(fields));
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
