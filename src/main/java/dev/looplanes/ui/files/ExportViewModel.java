package dev.looplanes.ui.files;

import static java.util.Objects.requireNonNull;

import dev.looplanes.timeline.Picture;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Threads;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.Moment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Writes the run that is shown as a picture, in the background. */
public final class ExportViewModel {
  private static final String EXTENSION = ".png";

  private final ObservableValue<@Nullable Moment> moment;
  private final ObservableValue<String> title;
  private final Supplier<Optional<Verdict>> verdict;
  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;
  private final Executor uiThread;

  public ExportViewModel(
      ObservableValue<@Nullable Moment> moment,
      ObservableValue<String> title,
      Supplier<Optional<Verdict>> verdict,
      Dialogs dialogs,
      Notices notices,
      Words words,
      Executor uiThread) {
    this.moment = moment;
    this.title = title;
    this.verdict = verdict;
    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
    this.uiThread = uiThread;
  }

  public void export() {
    Moment now = moment.getValue();
    if (now == null || now.trace().ending().isEmpty()) {
      notices.tell(words.get("export.unfinished"));
      return;
    }
    String name =
        title.getValue().replaceFirst("\\.[cm]?js$", "").replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
    dialogs.choosePictureToSave(name + EXTENSION).ifPresent(this::exportTo);
  }

  private void exportTo(Path chosen) {
    Path file =
        Picture.canWrite(chosen) ? chosen : chosen.resolveSibling(chosen.getFileName() + EXTENSION);
    if (!file.equals(chosen) && Files.exists(file)) {
      // The chooser asked about replacing the name as typed, not this one.
      notices.warn(words.get("export.exists", file));
      return;
    }
    // Read after the chooser has closed: the run of the latest edit may have ended meanwhile.
    Trace trace = requireNonNull(moment.getValue()).trace();
    String heading = title.getValue();
    Optional<Verdict> known = verdict.get();
    Threads.named("export")
        .newThread(() -> write(trace, known.orElse(null), heading, file))
        .start();
  }

  private void write(Trace trace, @Nullable Verdict known, String heading, Path file) {
    try {
      Picture.write(trace, known, heading, file);
      uiThread.execute(() -> notices.tell(words.get("export.done", file)));
    } catch (IOException e) {
      uiThread.execute(() -> notices.warn(words.get("file.unwritable", file)));
    }
  }
}
