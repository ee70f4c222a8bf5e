package dev.looplanes.export;

import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the export dialog and the command line let the user choose.
 *
 * @param scale at 1, a slide is 1920 pixels wide and a full-length picture 2400
 * @param axis of a timeline
 * @param detail of a still
 */
public record ExportOptions(
    Format format,
    double scale,
    Palette palette,
    boolean withCode,
    Excerpt excerpt,
    Axis axis,
    StageDetail detail,
    FileType type,
    Framing framing) {
  public static final double SMALLEST_SCALE = 0.5;
  public static final double LARGEST_SCALE = 4;
  public static final ExportOptions DEFAULT =
      new ExportOptions(
          Format.FULL_LENGTH,
          1,
          Palette.LIGHT,
          true,
          Excerpt.WHOLE,
          Axis.ORDER,
          StageDetail.FULL,
          FileType.PNG,
          Framing.PLAIN);

  /** The shape of a page. */
  public enum Format {
    SLIDE,
    FULL_LENGTH
  }

  /** What it is shown as. */
  public enum Framing {
    PLAIN,
    /** With nothing that gives the answer away, and with the lesson's question if there is one. */
    QUESTION,
    /** With the lesson's question before it, and its explanation. */
    LESSON
  }

  /** How it is stored. */
  public enum FileType {
    PNG,
    SVG,
    GIF,
    HTML;

    /** Whether it stands still, unlike a film or a page that plays. */
    public boolean isPicture() {
      return this == PNG || this == SVG;
    }

    /** Without the dot. */
    public String extension() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** By the file's extension. */
    public static Optional<FileType> of(Path file) {
      String name = file.toString().toLowerCase(Locale.ROOT);
      return Stream.of(values()).filter(type -> name.endsWith("." + type.extension())).findFirst();
    }
  }

  public ExportOptions withType(FileType other) {
    return new ExportOptions(
        format, scale, palette, withCode, excerpt, axis, detail, other, framing);
  }

  public ExportOptions withExcerpt(Excerpt other) {
    return new ExportOptions(format, scale, palette, withCode, other, axis, detail, type, framing);
  }

  public ExportOptions withAxis(Axis other) {
    return new ExportOptions(
        format, scale, palette, withCode, excerpt, other, detail, type, framing);
  }

  public ExportOptions withDetail(StageDetail other) {
    return new ExportOptions(format, scale, palette, withCode, excerpt, axis, other, type, framing);
  }

  public ExportOptions withFraming(Framing other) {
    return new ExportOptions(format, scale, palette, withCode, excerpt, axis, detail, type, other);
  }
}
