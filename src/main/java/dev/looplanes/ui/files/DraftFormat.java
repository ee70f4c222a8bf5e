package dev.looplanes.ui.files;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A draft as a Java properties file. */
final class DraftFormat {
  private static final int VERSION = 2;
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
    fields.setProperty("unsaved", String.valueOf(draft.textUnsaved()));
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
    if (setup.hiddenSeconds() > 0) {
      fields.setProperty("hide", String.valueOf(setup.hiddenSeconds()));
    }
    if (draft.lesson() != null) {
      fields.setProperty("lesson", draft.lesson().id());
      fields.setProperty("lesson-name", draft.lesson().file().fileName());
      fields.setProperty("lesson-text", draft.lesson().file().text());
    }
    if (draft.lessonRevised()) {
      fields.setProperty("lesson-revised", "true");
    }
    for (int i = 0; i < draft.others().size(); i++) {
      DraftFile other = draft.others().get(i);
      fields.setProperty(keyOf(i, "name"), other.name());
      fields.setProperty(keyOf(i, "text"), other.text());
      fields.setProperty(keyOf(i, "digest"), other.fileDigest());
    }
    if (draft.others().isEmpty()) {
      // Version 2 only adds those files, which an earlier release would drop. It can open the rest.
      fields.setProperty(StateFormat.VERSION, "1");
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
            fields.getProperty("arguments", ""),
            Settings.parseHiddenSeconds(fields.getProperty("hide", "")).orElse(0)),
        lessonIn(fields),
        "true".equals(fields.getProperty("lesson-revised")),
        othersIn(fields));
  }

  private static String keyOf(int index, String part) {
    return "other-" + (index + 1) + "-" + part;
  }

  private static List<DraftFile> othersIn(Properties fields) {
    List<DraftFile> others = new ArrayList<>();
    for (int i = 0; fields.containsKey(keyOf(i, "name")); i++) {
      String name = fields.getProperty(keyOf(i, "name"));
      String text = fields.getProperty(keyOf(i, "text"));
      if (text == null || name.isEmpty() || name.startsWith("/")) {
        throw new IllegalArgumentException("A file has a text, and a name from the entry's folder");
      }
      others.add(new DraftFile(name, text, fields.getProperty(keyOf(i, "digest"), "")));
    }
    return List.copyOf(others);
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
