package dev.looplanes.ui.lessons;

import dev.looplanes.ui.files.StateFile;
import java.nio.file.Path;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** How the bookmarks are kept. */
final class BookmarkFile extends StateFile<Bookmarks> {
  private static final int VERSION = 1;
  private static final String DONE = "done.";

  BookmarkFile(Path stateFolder, Consumer<Path> setAside) {
    super(stateFolder, "lessons", VERSION, Bookmarks.NONE, setAside);
  }

  @Override
  protected Bookmarks decode(Properties fields) {
    String folder = fields.getProperty("folder");
    Set<String> done =
        fields.stringPropertyNames().stream()
            .filter(key -> key.startsWith(DONE))
            .map(key -> key.substring(DONE.length()))
            .collect(Collectors.toUnmodifiableSet());
    return new Bookmarks(done, folder == null ? null : Path.of(folder));
  }

  @Override
  protected void encode(Bookmarks bookmarks, Properties fields) {
    bookmarks.done().forEach(id -> fields.setProperty(DONE + id, "true"));
    if (bookmarks.folder() != null) {
      fields.setProperty("folder", bookmarks.folder().toString());
    }
  }
}
