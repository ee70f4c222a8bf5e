package dev.looplanes.ui.files;

import dev.looplanes.ui.common.BackgroundJob;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * Notices when the open file changes. It reads the file, because times and sizes miss quick edits,
 * and the system's events miss links and network drives.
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

  /** The listener runs at each look while the file differs, and once when it no longer does. */
  public FileWatcher(Document document, Executor uiThread, Runnable onChange) {
    this.document = document;
    this.onChange = onChange;
    this.reading = new BackgroundJob("watch", uiThread);
    // Each edit puts the next look off, so that no question comes up in the middle of a word.
    document.draft().subscribe(draft -> watch());
  }

  private void watch() {
    Draft draft = document.draft().getValue();
    Path file = draft.file();
    if (file == null) {
      reading.cancel();
      return;
    }
    reading.startAfter(
        INTERVAL,
        report -> {
          Optional<String> digest = FileSync.tryToRead(file).map(this::digestOf);
          report.execute(() -> looked(!digest.equals(Optional.of(draft.fileDigest()))));
        });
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
