package dev.looplanes.ui.export;

import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.Pages;
import dev.looplanes.export.Picture;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.FaultReporter;
import dev.looplanes.ui.common.Words;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import org.jspecify.annotations.Nullable;

/** Lays out and paints the picture off the UI thread, again at every change. */
final class PreviewViewModel implements AutoCloseable {
  /** The widths of pages go in steps of this. */
  private static final int PIXELS = 16;

  final ExportChoices choices = new ExportChoices();

  /** In pixels of the screen. */
  final ObjectProperty<Dimension2D> room = new SimpleObjectProperty<>(new Dimension2D(640, 360));

  private final ObjectProperty<@Nullable Preview> preview = new SimpleObjectProperty<>();
  private final IntegerProperty steps = new SimpleIntegerProperty();
  private final StringProperty problem = new SimpleStringProperty("");
  private final Words words;
  private final BackgroundJob drawing;
  private @Nullable Picture picture;

  /** Absent while the preview is behind the choices. */
  private @Nullable Pages pages;

  private @Nullable Consumer<Preview> waiting;
  private int page;

  PreviewViewModel(Words words, Executor uiThread) {
    this.words = words;
    this.drawing =
        new BackgroundJob(
            "preview",
            uiThread,
            fault -> fail(words.get("export.broken", FaultReporter.describe(fault))));
    choices.onChange(
        () -> {
          pages = null;
          redraw();
        });
    room.subscribe((before, now) -> redraw());
  }

  ObservableValue<@Nullable Preview> preview() {
    return preview;
  }

  /** Whether the preview has been behind the choices for long enough to say so. */
  ObservableValue<Boolean> isSlow() {
    return drawing.state().map(state -> state == BackgroundJob.State.SLOW);
  }

  /** Of the run, or 0 until that is known. */
  ObservableValue<Number> steps() {
    return steps;
  }

  /** Why there can be no picture, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  void start(Supplier<Picture> source, Showing window) {
    stop();
    choices.startFrom(window);
    drawing.compute(
        source,
        made -> {
          picture = made;
          steps.set(made.steps());
          redraw();
        });
  }

  void stop() {
    drawing.cancel();
    picture = null;
    pages = null;
    waiting = null;
    page = 0;
    preview.set(null);
    steps.set(0);
    problem.set("");
  }

  void turn(int by) {
    Preview shown = preview.get();
    if (shown != null) {
      page = Math.max(0, Math.min(page + by, shown.pages().count() - 1));
      redraw();
    }
  }

  /** Acts once the preview has caught up with the choices, so that a quick key is not lost. */
  void whenCurrent(Consumer<Preview> action) {
    Preview shown = preview.get();
    if (shown != null && pages != null && shown.page() == page) {
      action.accept(shown);
    } else if (problem.get().isEmpty()) {
      waiting = action;
    }
  }

  private void redraw() {
    Picture known = picture;
    if (known == null) {
      return;
    }
    ExportOptions options = choices.options(known.steps()).orElse(null);
    if (options == null) {
      drawing.cancel();
      fail(words.get("export.badSteps", known.steps()));
      return;
    }
    problem.set("");
    Pages laidOut = pages;
    String title = choices.title.get();
    int wanted = page;
    double width = widthFor(options.format());
    drawing.compute(
        () -> {
          Pages all = laidOut != null ? laidOut : known.layOut(title, words.narrator(), options);
          int shown = Math.min(wanted, all.count() - 1);
          return new Preview(all, shown, Preview.imageOf(all, shown, width));
        },
        this::show);
  }

  /** A slide is shown whole. A full-length picture scrolls. */
  private double widthFor(ExportOptions.Format format) {
    double width = room.get().getWidth();
    if (format == ExportOptions.Format.SLIDE) {
      width = Math.min(width, room.get().getHeight() * 16 / 9);
    }
    return PIXELS * Math.max(1, Math.floor(width / PIXELS));
  }

  private void show(Preview painted) {
    pages = painted.pages();
    page = painted.page();
    preview.set(painted);
    Consumer<Preview> action = waiting;
    waiting = null;
    if (action != null) {
      action.accept(painted);
    }
  }

  private void fail(String why) {
    waiting = null;
    problem.set(why);
  }

  @Override
  public void close() {
    drawing.close();
  }
}
