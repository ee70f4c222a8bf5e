package dev.looplanes.ui.files;

import dev.looplanes.timeline.ExportOptions;
import dev.looplanes.timeline.Picture;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Threads;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;

/** Writes what the window shows as a picture, in the background. */
public final class ExportViewModel {
  private static final String EXTENSION = ".png";

  private final Exportable shown;
  private final ObservableValue<String> title;

  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;
  private final Executor uiThread;

  public ExportViewModel(
      Exportable shown,
      ObservableValue<String> title,
      Dialogs dialogs,
      Notices notices,
      Words words,
      Executor uiThread) {
    this.shown = shown;
    this.title = title;

    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
    this.uiThread = uiThread;
  }

  public void export() {
    Supplier<Picture> picture = shown.picture().orElse(null);
    if (picture == null) {
      notices.tell(words.get("export.unfinished"));
      return;
    }
    String name =
        title.getValue().replaceFirst("\\.[cm]?js$", "").replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
    dialogs.choosePictureToSave(name + EXTENSION).ifPresent(chosen -> exportTo(picture, chosen));
  }

  private void exportTo(Supplier<Picture> picture, Path chosen) {
    Path file =
        ExportOptions.FileType.of(chosen).isPresent()
            ? chosen
            : chosen.resolveSibling(chosen.getFileName() + EXTENSION);
    if (!file.equals(chosen) && Files.exists(file)) {
      // The chooser asked about replacing the name as typed, not this one.
      notices.warn(words.get("export.exists", file));
      return;
    }
    String heading = title.getValue();
    Threads.named("export").newThread(() -> write(picture.get(), heading, file)).start();
  }

  private void write(Picture picture, String heading, Path file) {
    try {
      AtomicFiles.write(
          file, picture.layOut(heading, words.narrator(), ExportOptions.DEFAULT).encode(0));
      uiThread.execute(() -> notices.tell(words.get("export.done", file)));
    } catch (IOException e) {
      uiThread.execute(() -> notices.warn(words.get("file.unwritable", file)));
    }
  }
}
