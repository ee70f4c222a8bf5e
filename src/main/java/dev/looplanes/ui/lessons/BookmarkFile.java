package dev.looplanes.ui.lessons;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.files.StateFile;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How the bookmarks are kept. */
final class BookmarkFile extends StateFile<Bookmarks> {
  private static final int VERSION = 2;
  private static final String RESULT = "result.";
  private static final String TRIES = "tries.";
  private static final String HELPED = "helped.";
  private static final String DATE = "date.";

  /** Version 1 had only these, which reading the answer set. */
  private static final String TICK = "done.";

  BookmarkFile(Path stateFolder, Consumer<Path> setAside) {
    super(stateFolder, "lessons", VERSION, Bookmarks.NONE, setAside);
  }

  @Override
  protected Bookmarks decode(Properties fields) {
    Map<String, LessonResult> results = new HashMap<>();
    idsUnder(TICK, fields)
        .forEach(id -> results.put(id, new LessonResult(Attainment.READ, 0, true, null)));
    idsUnder(RESULT, fields).forEach(id -> results.put(id, resultOf(id, fields)));
    String folder = fields.getProperty("folder");
    return new Bookmarks(Map.copyOf(results), folder == null ? null : Path.of(folder));
  }

  private static Stream<String> idsUnder(String prefix, Properties fields) {
    return fields.stringPropertyNames().stream()
        .filter(key -> key.startsWith(prefix))
        .map(key -> key.substring(prefix.length()));
  }

  private static LessonResult resultOf(String id, Properties fields) {
    String date = fields.getProperty(DATE + id);
    try {
      return new LessonResult(
          Attainment.valueOf(
              fields.getProperty(RESULT + id, "").replace('-', '_').toUpperCase(Locale.ROOT)),
          Math.max(0, Integer.parseInt(fields.getProperty(TRIES + id, "0"))),
          Boolean.parseBoolean(fields.getProperty(HELPED + id)),
          date == null ? null : LocalDate.parse(date));
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException(e);
    }
  }

  @Override
  protected void encode(Bookmarks bookmarks, Properties fields) {
    bookmarks
        .results()
        .forEach(
            (id, result) -> {
              fields.setProperty(RESULT + id, Styles.nameOf(result.attainment()));
              fields.setProperty(TRIES + id, String.valueOf(result.tries()));
              fields.setProperty(HELPED + id, String.valueOf(result.wasHelped()));
              if (result.date() != null) {
                fields.setProperty(DATE + id, result.date().toString());
              }
            });
    if (bookmarks.folder() != null) {
      fields.setProperty("folder", bookmarks.folder().toString());
    }
  }
}
