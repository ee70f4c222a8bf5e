package dev.looplanes.ui.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.Exported;
import dev.looplanes.export.Pages;
import dev.looplanes.export.StalePages;
import dev.looplanes.export.Worksheet;
import dev.looplanes.narration.Phrases;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.FaultReporter;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.AtomicFiles;
import dev.looplanes.ui.files.Dialogs;
import dev.looplanes.ui.files.Exportable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.ClipboardContent;

/** Whether the dialog is open, and saving or copying what it previews. */
final class ExportViewModel implements AutoCloseable {
  private static final int LONGEST_NAME = 60;

  /** Of stale pages, in a notice. */
  private static final int MOST_NAMED = 4;

  /** What the dialog is busy with. */
  sealed interface Activity {}

  /** The message is about what was done last, or empty. */
  record Choosing(String message, boolean isTrouble) implements Activity {}

  /** Asks before files are replaced. */
  record Asking(String question, Runnable replace) implements Activity {}

  /** The share of the work that is done, from 0 to 1. */
  record Writing(double done) implements Activity {}

  private static final Choosing AT_REST = new Choosing("", false);

  final PreviewViewModel picture;
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObjectProperty<Activity> activity = new SimpleObjectProperty<>(AT_REST);
  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;
  private final BackgroundJob writing;

  /** Of the latest writing. An interrupt is not enough: Java2D clears one while it reads a font. */
  private AtomicBoolean isCancelled = new AtomicBoolean();

  ExportViewModel(Dialogs dialogs, Notices notices, Words words, Executor uiThread) {
    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
    writing =
        new BackgroundJob(
            "export",
            uiThread,
            fault -> trouble(words.get("export.broken", FaultReporter.describe(fault))));
    picture = new PreviewViewModel(words, uiThread);
    picture.choices.onChange(this::rest);
  }

  ObservableValue<Boolean> isOpen() {
    return open;
  }

  ObservableValue<Activity> activity() {
    return activity;
  }

  ObservableValue<BackgroundJob.State> writingState() {
    return writing.state();
  }

  void open(Showing window) {
    Supplier<Exportable.Material> source = window.content().material().orElse(null);
    if (source == null) {
      notices.tell(words.get("export.unfinished"));
      return;
    }
    picture.start(source, window);
    rest();
    open.set(true);
  }

  /** Leaves the question or stops the writing, if there is either, or else leaves the dialog. */
  void back() {
    if (activity.get() instanceof Asking) {
      rest();
    } else if (activity.get() instanceof Writing) {
      isCancelled.set(true);
      writing.stop();
      activity.set(new Choosing(words.get("export.cancelled"), false));
    } else {
      dismiss();
    }
  }

  private void rest() {
    if (!(activity.get() instanceof Writing)) {
      activity.set(AT_REST);
    }
  }

  private void dismiss() {
    picture.stop();
    open.set(false);
  }

  void save() {
    whenFree(
        shown ->
            dialogs
                .chooseExportToSave(suggestedName() + "." + shown.type().extension())
                .ifPresent(chosen -> saveAs(shown, chosen)));
  }

  private void whenFree(Consumer<Preview> action) {
    if (activity.get() instanceof Choosing) {
      picture.whenCurrent(action);
    }
  }

  private String suggestedName() {
    if (picture.choices.isACourse()) {
      return "index";
    }
    String name =
        picture
            .choices
            .title
            .get()
            .replaceFirst("\\.[cm]?[jt]s$", "")
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
            .replaceFirst("(.{" + LONGEST_NAME + "}).+", "$1")
            .replaceAll("^-|-$", "");
    // A page of the same program would otherwise have the same name.
    if (picture.choices.kind.get() == ExportKind.WORKSHEET) {
      return (name.isEmpty() ? "" : name + "-") + words.get("export.worksheetName");
    }
    return name.isEmpty() ? "timeline" : name;
  }

  /** An extension that the user types decides between PNG and SVG. Any other is added to. */
  private void saveAs(Preview shown, Path chosen) {
    Optional<FileType> typed =
        FileType.of(chosen)
            .filter(type -> type == shown.type() || (type.isPicture() && shown.type().isPicture()));
    Exported exported =
        shown.exported() instanceof Pages pages
            ? pages.as(typed.orElse(shown.type()))
            : shown.exported();
    Path named =
        typed.isPresent()
            ? chosen
            : chosen.resolveSibling(chosen.getFileName() + "." + shown.type().extension());
    List<Path> files = exported.filesFor(named);
    // The chooser has asked about the name as it was typed, and about no other.
    List<Path> existing =
        files.stream().filter(file -> !file.equals(chosen) && Files.exists(file)).toList();
    if (existing.isEmpty()) {
      write(exported, named);
    } else {
      String question =
          words.get(
              existing.size() == 1 ? "export.exists" : "export.existMany",
              nameOf(existing.get(0)),
              existing.size() - 1);
      activity.set(new Asking(question, () -> write(exported, named)));
    }
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  private void write(Exported exported, Path named) {
    List<Path> files = exported.filesFor(named);
    AtomicBoolean cancelled = new AtomicBoolean();
    isCancelled = cancelled;
    activity.set(new Writing(0));
    writing.start(
        report -> {
          for (int next = 0; next < files.size(); next++) {
            int index = next;
            Path file = files.get(index);
            DoubleConsumer progress =
                share ->
                    report.execute(() -> activity.set(new Writing((index + share) / files.size())));
            try {
              AtomicFiles.write(file, contentsOf(exported, index, progress, cancelled));
            } catch (IOException e) {
              // Cancel ends here too, and then the report is not heard.
              report.execute(() -> trouble(words.get("file.unwritable", file)));
              return;
            }
            progress.accept(1);
          }
          List<Path> stale =
              exported instanceof Pages ? StalePages.beside(named, files) : List.of();
          report.execute(() -> written(exported, files, stale));
        });
  }

  private static AtomicFiles.Contents contentsOf(
      Exported exported, int file, DoubleConsumer progress, AtomicBoolean cancelled) {
    return out -> {
      exported.write(
          file,
          out,
          progress.andThen(
              share -> {
                if (cancelled.get()) {
                  Thread.currentThread().interrupt();
                }
              }));
      if (cancelled.get()) {
        throw new InterruptedIOException();
      }
    };
  }

  private void written(Exported exported, List<Path> files, List<Path> stale) {
    activity.set(AT_REST);
    dismiss();
    List<String> shortfalls = exported instanceof Pages pages ? pages.shortfalls() : List.of();
    if (stale.isEmpty() && shortfalls.isEmpty()) {
      notices.tell(summary(exported, files));
      return;
    }
    notices.warn(
        () ->
            Phrases.joined(
                summary(exported, files), String.join(" ", shortfalls), aboutStale(stale)));
  }

  private String summary(Exported exported, List<Path> files) {
    Path last = files.get(files.size() - 1);
    if (exported instanceof Worksheet) {
      return words.get("export.doneWithKey", files.get(0), nameOf(last));
    }
    return files.size() == 1
        ? words.get("export.done", last)
        : words.get("export.doneMany", files.size(), files.get(0), nameOf(last));
  }

  private String aboutStale(List<Path> stale) {
    List<String> names = stale.stream().map(ExportViewModel::nameOf).toList();
    if (names.size() > MOST_NAMED) {
      return words.get("export.staleMany", names.size(), names.get(0), names.get(names.size() - 1));
    }
    return names.isEmpty() ? "" : words.get("export.stale", String.join(", ", names));
  }

  /** No clipboard takes a film or a file that is to be opened. */
  boolean canCopy() {
    return picture.choices.kind.get() == ExportKind.PICTURE;
  }

  /** The page in view: a PNG as an image, an SVG as its text. */
  void copy(Consumer<ClipboardContent> clipboard) {
    whenFree(
        shown -> {
          if (!(shown.exported() instanceof Pages pages)) {
            return;
          }
          activity.set(new Writing(0));
          String copied =
              words.get(
                  pages.count() == 1 ? "export.copied" : "export.copiedPage", shown.page() + 1);
          writing.compute(
              () -> contentOf(pages, shown.page()),
              content -> {
                clipboard.accept(content);
                activity.set(new Choosing(copied, false));
              });
        });
  }

  private static ClipboardContent contentOf(Pages pages, int page) {
    ClipboardContent content = new ClipboardContent();
    if (pages.type() == FileType.SVG) {
      try {
        content.putString(new String(pages.encode(page), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    } else {
      content.putImage(Preview.imageOf(pages, page, pages.sizeOf(page).width()));
    }
    return content;
  }

  private void trouble(String message) {
    activity.set(new Choosing(message, true));
  }

  @Override
  public void close() {
    picture.close();
    isCancelled.set(true);
    writing.close();
  }
}
