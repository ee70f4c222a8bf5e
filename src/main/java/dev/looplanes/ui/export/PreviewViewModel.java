package dev.looplanes.ui.export;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.Variants;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.Exported;
import dev.looplanes.export.Film;
import dev.looplanes.export.FilmTooLong;
import dev.looplanes.export.LessonWords;
import dev.looplanes.export.Paper;
import dev.looplanes.export.Picture;
import dev.looplanes.export.PrintedExercise;
import dev.looplanes.export.TooManyStills;
import dev.looplanes.export.Worksheet;
import dev.looplanes.export.page.PageSubject;
import dev.looplanes.export.page.PlayingPage;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.narration.Narrator;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.FaultReporter;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Exportable.Material;
import dev.looplanes.ui.files.Exportable.ShownProgram;
import java.util.List;
import java.util.Locale;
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

/** Lays out the export and paints one of its pictures off the UI thread, again at every change. */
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
  private @Nullable Material material;
  private List<Lesson> course = List.of();
  private LessonWords lesson = LessonWords.NONE;

  /** The runs that a page holds. They take a search, so they are found once, when first wanted. */
  private @Nullable Variants variants;

  /** Absent while the preview is behind the choices. */
  private @Nullable Exported exported;

  private @Nullable Consumer<Preview> waiting;
  private int page;

  PreviewViewModel(Words words, Executor uiThread) {
    this.words = words;
    this.drawing = new BackgroundJob("preview", uiThread, fault -> fail(describe(fault)));
    choices.kind.subscribe((before, now) -> page = 0);
    choices.onChange(
        () -> {
          exported = null;
          redraw();
        });
    room.subscribe((before, now) -> redraw());
  }

  private String describe(Throwable fault) {
    if (fault instanceof TooManyStills) {
      return words.get("export.tooManyStills", Picture.MOST_STILLS);
    }
    return fault instanceof FilmTooLong
        ? words.get("export.filmTooLong", Film.MOST_STEPS)
        : words.get("export.broken", FaultReporter.describe(fault));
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

  void start(Supplier<Material> source, Showing window) {
    stop();
    choices.startFrom(window);
    course = window.course();
    lesson = window.lessonWords(words.locale());
    drawing.compute(
        source,
        made -> {
          material = made;
          steps.set(made.picture().steps());
          redraw();
        });
  }

  void stop() {
    drawing.cancel();
    material = null;
    variants = null;
    exported = null;
    waiting = null;
    page = 0;
    preview.set(null);
    steps.set(0);
    problem.set("");
  }

  void turn(int by) {
    Preview shown = preview.get();
    if (shown != null) {
      page = Math.max(0, Math.min(page + by, shown.exported().count() - 1));
      redraw();
    }
  }

  /** Acts once the preview has caught up with the choices, so that a quick key is not lost. */
  void whenCurrent(Consumer<Preview> action) {
    Preview shown = preview.get();
    if (shown != null && exported != null && shown.page() == page) {
      action.accept(shown);
    } else if (problem.get().isEmpty()) {
      waiting = action;
    }
  }

  private void redraw() {
    Material known = material;
    if (known == null) {
      return;
    }
    ExportOptions options = choices.options(steps.get()).orElse(null);
    if (options == null) {
      drawing.cancel();
      fail(words.get("export.badSteps", steps.get()));
      return;
    }
    problem.set("");
    if (choices.kind.get() == ExportKind.PAGE && !choices.isACourse() && variants == null) {
      drawing.compute(
          () -> variantsOf(requireNonNull(known.program())),
          found -> {
            variants = found;
            redraw();
          });
      return;
    }
    Exported laidOut = exported;
    Supplier<Exported> layout = laidOut != null ? () -> laidOut : layoutOf(known, options);
    int wanted = page;
    double width = widthFor(options.format());
    drawing.compute(
        () -> {
          Exported all = layout.get();
          int shown = Math.min(wanted, all.count() - 1);
          return new Preview(all, options.type(), shown, Preview.imageOf(all, shown, width));
        },
        this::show);
  }

  private static Variants variantsOf(ShownProgram program) {
    Comparison.Side playing = program.playing();
    return playing.verdict() == null
        ? new Variants(List.of(playing), null)
        : program.searched().variants(playing.order() - 1);
  }

  /** Reads the choices now, for work on another thread. */
  private Supplier<Exported> layoutOf(Material known, ExportOptions options) {
    String title = choices.title.get();
    Narrator narrator = words.narrator();
    LessonWords taught = lesson;
    Picture picture = known.picture().ofLesson(taught);
    Paper paper = choices.paper.get();
    Variants runs = variants;
    if (choices.isACourse()) {
      List<Lesson> lessons = course;
      Locale language = words.locale();
      return () ->
          LessonPages.siteOf(
              lessons,
              options,
              requireNonNull(known.program()).searched().simulator(),
              narrator,
              language);
    }
    return switch (choices.kind.get()) {
      case PICTURE -> () -> picture.layOut(title, narrator, options);
      case FILM -> () -> Film.of(picture, title, narrator, options);
      case PAGE ->
          () ->
              PlayingPage.of(
                  new PageSubject(title, taught, requireNonNull(runs)), narrator, options);
      case WORKSHEET ->
          () -> {
            ShownProgram program = requireNonNull(known.program());
            Comparison.Side first =
                program.playing().order() == 1 ? program.playing() : program.searched().play(0);
            PrintedExercise exercise =
                Exercises.of(title, taught, program.searched(), first, narrator);
            return new Worksheet("", List.of(exercise), paper, options.detail(), narrator);
          };
    };
  }

  /** What has the shape of a slide is shown whole. A full-length picture or a worksheet scrolls. */
  private double widthFor(ExportOptions.Format format) {
    boolean scrolls =
        switch (choices.kind.get()) {
          case PICTURE -> format == ExportOptions.Format.FULL_LENGTH;
          case FILM, PAGE -> false;
          case WORKSHEET -> true;
        };
    double width = room.get().getWidth();
    if (!scrolls) {
      width = Math.min(width, room.get().getHeight() * 16 / 9);
    }
    return PIXELS * Math.max(1, Math.floor(width / PIXELS));
  }

  private void show(Preview painted) {
    exported = painted.exported();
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
