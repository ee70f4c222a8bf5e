package dev.looplanes.ui.practice;

import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Threads;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The record of practice, which every window shares. */
final class PracticeStore implements AutoCloseable {
  private final ObjectProperty<PracticeRecord> kept =
      new SimpleObjectProperty<>(PracticeRecord.NONE);
  private final ExecutorService disk = Executors.newSingleThreadExecutor(Threads.named("practice"));
  private final PracticeFile file;
  private final Executor uiThread;
  private final Runnable warnNotKept;
  private int changes;

  /** Once the file has failed, it is behind this window. */
  private boolean isBehind;

  PracticeStore(Path stateFolder, Executor uiThread, Notices notices, Words words) {
    this.uiThread = uiThread;
    file =
        new PracticeFile(
            stateFolder,
            aside ->
                uiThread.execute(() -> notices.warn(() -> words.get("lessons.setAside", aside))));
    warnNotKept = () -> notices.warn(() -> words.get("lessons.cannotKeep", file.path()));
    ask(file::read);
  }

  ObservableValue<PracticeRecord> kept() {
    return kept;
  }

  /** The change is made again to what the file holds, which another window may have written. */
  void change(UnaryOperator<PracticeRecord> change) {
    PracticeRecord here = change.apply(kept.get());
    kept.set(here);
    changes++;
    UnaryOperator<PracticeRecord> onDisk = isBehind ? stored -> here : change;
    isBehind = false;
    ask(() -> file.update(onDisk));
  }

  /** Runs on the UI thread, once all that was asked of the file so far is done. */
  void afterwards(Runnable action) {
    disk.execute(() -> uiThread.execute(action));
  }

  private interface Access {
    PracticeRecord perform() throws IOException;
  }

  private void ask(Access access) {
    int asked = changes;
    disk.execute(
        () -> {
          try {
            PracticeRecord stored = access.perform();
            uiThread.execute(() -> kept.set(asked == changes && !isBehind ? stored : kept.get()));
          } catch (IOException e) {
            uiThread.execute(
                () -> {
                  isBehind = asked > 0;
                  warnNotKept.run();
                });
          }
        });
  }

  /** Waits for the last answer to reach the disk. */
  @Override
  public void close() {
    Threads.finish(disk);
  }
}
