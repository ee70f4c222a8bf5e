package dev.looplanes.ui.export;

import dev.looplanes.export.Excerpt;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.ExportOptions.Format;
import dev.looplanes.export.ExportOptions.Framing;
import dev.looplanes.export.Paper;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/**
 * What the form holds. The title, the steps and how they are drawn start from the window each time;
 * the rest is kept.
 */
final class ExportChoices {
  static final List<Double> SCALES =
      List.of(ExportOptions.SMALLEST_SCALE, 1.0, 2.0, ExportOptions.LARGEST_SCALE);

  /** How much of the run. */
  enum Extent {
    WHOLE,
    RANGE,
    STILL,
    /** A still of each step in a range. */
    SERIES
  }

  final ObjectProperty<ExportKind> kind = new SimpleObjectProperty<>(ExportKind.PICTURE);

  final ObjectProperty<Format> format = new SimpleObjectProperty<>(Format.SLIDE);
  final ObjectProperty<Double> scale = new SimpleObjectProperty<>(1.0);
  final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);
  final ObjectProperty<Boolean> withCode = new SimpleObjectProperty<>(true);
  final ObjectProperty<Extent> extent = new SimpleObjectProperty<>(Extent.WHOLE);

  /** Of a film or a page, which have no stills. */
  final ObjectProperty<Extent> playedExtent = new SimpleObjectProperty<>(Extent.WHOLE);

  final ObjectProperty<Framing> framing = new SimpleObjectProperty<>(Framing.PLAIN);

  /** A lesson's page has its words in any case, so this is only ever plain or a question. */
  final ObjectProperty<Framing> pageFraming = new SimpleObjectProperty<>(Framing.PLAIN);

  /** Of a page: whether there is one for every lesson, with an index. */
  final ObjectProperty<Boolean> wholeCourse = new SimpleObjectProperty<>(false);

  final ObjectProperty<Paper> paper = new SimpleObjectProperty<>(Paper.A4);
  final ObjectProperty<Axis> axis = new SimpleObjectProperty<>(Axis.ORDER);
  final ObjectProperty<StageDetail> detail = new SimpleObjectProperty<>(StageDetail.FULL);
  final ObjectProperty<FileType> type = new SimpleObjectProperty<>(FileType.PNG);
  final StringProperty title = new SimpleStringProperty("");
  final StringProperty from = new SimpleStringProperty("");
  final StringProperty to = new SimpleStringProperty("");
  final StringProperty at = new SimpleStringProperty("");

  final BooleanProperty isComparison = new SimpleBooleanProperty();
  final BooleanProperty hasLesson = new SimpleBooleanProperty();

  private Palette ofTheWindow = Palette.LIGHT;

  void onChange(Runnable listener) {
    Stream.<ObservableValue<?>>of(
            kind,
            format,
            scale,
            palette,
            withCode,
            extent,
            playedExtent,
            framing,
            pageFraming,
            paper,
            wholeCourse,
            axis,
            detail,
            type,
            title,
            from,
            to,
            at)
        .forEach(choice -> choice.subscribe((before, now) -> listener.run()));
  }

  /** A theme that was chosen here holds until the window's own changes. */
  void startFrom(Showing window) {
    if (!window.palette().equals(ofTheWindow)) {
      ofTheWindow = window.palette();
      palette.set(ofTheWindow);
    }
    isComparison.set(window.isComparison());
    if (window.isComparison() && !kind.get().canShowAComparison()) {
      kind.set(ExportKind.PICTURE);
    }
    hasLesson.set(window.hasLessonWords());
    if (!window.hasLessonWords() && framing.get() == Framing.LESSON) {
      framing.set(Framing.PLAIN);
    }
    title.set(window.title());
    axis.set(window.axis());
    detail.set(window.detail());
    at.set(Integer.toString(window.step()));
    from.set("1");
    to.set("");
  }

  /** Absent while the steps are not those of a run that has so many. */
  Optional<ExportOptions> options(int steps) {
    return excerpt(steps)
        .filter(part -> 1 <= part.first() && part.first() <= Math.min(part.last(), steps))
        .map(
            part ->
                new ExportOptions(
                    format.get(),
                    scale.get(),
                    palette.get(),
                    withCode.get(),
                    part,
                    axis.get(),
                    detail.get(),
                    fileType(),
                    (kind.get() == ExportKind.PAGE ? pageFraming : framing).get()));
  }

  boolean isACourse() {
    return kind.get() == ExportKind.PAGE && wholeCourse.get();
  }

  private FileType fileType() {
    return switch (kind.get()) {
      case PICTURE -> type.get();
      case FILM -> FileType.GIF;
      case PAGE, WORKSHEET -> FileType.HTML;
    };
  }

  private Optional<Excerpt> excerpt(int steps) {
    Extent chosen =
        switch (kind.get()) {
          case PICTURE -> extent.get();
          case FILM, PAGE -> isACourse() ? Extent.WHOLE : playedExtent.get();
          case WORKSHEET -> Extent.WHOLE;
        };
    return switch (chosen) {
      case WHOLE -> Optional.of(Excerpt.WHOLE);
      case STILL -> number(at).map(Excerpt::still);
      case RANGE, SERIES ->
          (to.get().isBlank() ? Optional.of(steps) : number(to))
              .flatMap(
                  last ->
                      number(from).map(first -> new Excerpt(first, last, chosen == Extent.SERIES)));
    };
  }

  private static Optional<Integer> number(StringProperty field) {
    return Optional.of(field.get().strip())
        .filter(text -> text.matches("[0-9]{1,9}"))
        .map(Integer::valueOf);
  }
}
