package dev.looplanes.ui.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.Pages;
import dev.looplanes.export.Picture;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.FaultReporter;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.AtomicFiles;
import dev.looplanes.ui.files.Dialogs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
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

  /** What the dialog is busy with. */
  sealed interface Activity {}

  /** The message is about what was done last, or empty. */
  record Choosing(String message, boolean isTrouble) implements Activity {}

  /** Asks before files are replaced. */
  record Asking(String question, Runnable replace) implements Activity {}

  /** The share of the pages that are done, from 0 to 1. */
  record Writing(double done) implements Activity {}

  private static final Choosing AT_REST = new Choosing("", false);

  final PreviewViewModel picture;
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObjectProperty<Activity> activity = new SimpleObjectProperty<>(AT_REST);
  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;
  private final BackgroundJob writing;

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
    Supplier<Picture> source = window.content().picture().orElse(null);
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
                .choosePictureToSave(suggestedName() + "." + shown.pages().type().extension())
                .ifPresent(chosen -> saveAs(shown.pages(), chosen)));
  }

  private void whenFree(Consumer<Preview> action) {
    if (activity.get() instanceof Choosing) {
      picture.whenCurrent(action);
    }
  }

  private String suggestedName() {
    String name =
        picture
            .choices
            .title
            .get()
            .replaceFirst("\\.[cm]?js$", "")
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
            .replaceFirst("(.{" + LONGEST_NAME + "}).+", "$1")
            .replaceAll("^-|-$", "");
    return name.isEmpty() ? "timeline" : name;
  }

  /** An extension that the user types decides the type. */
  private void saveAs(Pages previewed, Path chosen) {
    Optional<FileType> typed = FileType.of(chosen);
    Pages pages = previewed.as(typed.orElse(previewed.type()));
    List<Path> files =
        pages.filesFor(
            typed.isPresent()
                ? chosen
                : chosen.resolveSibling(chosen.getFileName() + "." + pages.type().extension()));
    // The chooser has asked about the name as it was typed, and about no other.
    List<Path> existing =
        files.stream().filter(file -> !file.equals(chosen) && Files.exists(file)).toList();
    if (existing.isEmpty()) {
      write(pages, files);
    } else {
      String question =
          words.get(
              existing.size() == 1 ? "export.exists" : "export.existMany",
              nameOf(existing.get(0)),
              existing.size() - 1);
      activity.set(new Asking(question, () -> write(pages, files)));
    }
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  private void write(Pages pages, List<Path> files) {
    activity.set(new Writing(0));
    writing.start(
        report -> {
          for (int page = 0; page < files.size(); page++) {
            Path file = files.get(page);
            try {
              byte[] bytes = pages.encode(page);
              if (Thread.currentThread().isInterrupted()) {
                return;
              }
              AtomicFiles.write(file, bytes);
            } catch (IOException e) {
              report.execute(() -> trouble(words.get("file.unwritable", file)));
              return;
            }
            Writing progress = new Writing((page + 1.0) / files.size());
            report.execute(() -> activity.set(progress));
          }
          report.execute(() -> written(files));
        });
  }

  private void written(List<Path> files) {
    Path last = files.get(files.size() - 1);
    activity.set(AT_REST);
    dismiss();
    notices.tell(
        files.size() == 1
            ? words.get("export.done", last)
            : words.get("export.doneMany", files.size(), files.get(0), nameOf(last)));
  }

  /** The page in view: a PNG as an image, an SVG as its text. */
  void copy(Consumer<ClipboardContent> clipboard) {
    whenFree(
        shown -> {
          activity.set(new Writing(0));
          String copied =
              words.get(
                  shown.pages().count() == 1 ? "export.copied" : "export.copiedPage",
                  shown.page() + 1);
          writing.compute(
              () -> contentOf(shown.pages(), shown.page()),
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
    writing.close();
  }
}
