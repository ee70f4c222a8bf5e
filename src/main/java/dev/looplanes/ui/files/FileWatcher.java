package dev.looplanes.ui.files;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.ui.common.BackgroundJob;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * Notices when the program's files change. It reads those that have a tab, because times and sizes
 * miss quick edits, and the system's events miss links and network drives.
 */
public final class FileWatcher implements AutoCloseable {
  private static final Duration INTERVAL = Duration.ofSeconds(1);

  private final Document document;
  private final Runnable onChange;
  private final BackgroundJob reading;
  private boolean differed;

  /** The background thread's own: a large file's digest costs more than reading it. */
  private FileText lastRead = FileText.NONE;

  private String lastDigest = "";

  /** The listener runs at each look while a tab's file differs, and once when none does. */
  public FileWatcher(Document document, Executor uiThread, Runnable onChange) {
    this.document = document;
    this.onChange = onChange;
    this.reading = new BackgroundJob("watch", uiThread);
    // Each edit puts the next look off, so that no question comes up in the middle of a word.
    document.draft().subscribe(draft -> watch());
    document.onChange(change -> watch());
  }

  private void watch() {
    Draft draft = document.draft().getValue();
    Path file = draft.file();
    if (file == null) {
      reading.cancel();
      return;
    }
    ProjectFolder folder = document.folder();
    Map<Path, String> others = digestsOfTheOthers();
    reading.startAfter(
        INTERVAL,
        report -> {
          Optional<String> digest = FileSync.tryToRead(file).map(this::digestOf);
          boolean differs = !digest.equals(Optional.of(draft.fileDigest())) || anyDiffers(others);
          boolean isOutdated = folder.hasChanged();
          report.execute(
              () -> {
                if (isOutdated) {
                  document.forgetFolder(folder);
                }
                looked(differs);
              });
        });
  }

  private Map<Path, String> digestsOfTheOthers() {
    Path entry = document.realEntry();
    Map<Path, String> digests = new HashMap<>();
    for (OpenFile other : document.others().all()) {
      if (entry != null && !other.isGenerated()) {
        digests.put(other.beside(entry), other.fileDigest());
      }
    }
    return digests;
  }

  private static boolean anyDiffers(Map<Path, String> digests) {
    return digests.entrySet().stream()
        .anyMatch(
            known ->
                !FileSync.tryToRead(known.getKey())
                    .map(FileText::digest)
                    .orElse("")
                    .equals(known.getValue()));
  }

  private String digestOf(FileText read) {
    if (lastDigest.isEmpty() || !read.equals(lastRead)) {
      lastRead = read;
      lastDigest = read.digest();
    }
    return lastDigest;
  }

  private void looked(boolean differs) {
    boolean isNews = differs || differed;
    differed = differs;
    watch();
    if (isNews) {
      onChange.run();
    }
  }

  @Override
  public void close() {
    reading.close();
  }
}
