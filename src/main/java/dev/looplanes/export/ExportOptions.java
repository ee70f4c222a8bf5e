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
    FileType type) {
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
          FileType.PNG);

  /** The shape of a page. */
  public enum Format {
    SLIDE,
    FULL_LENGTH
  }

  /** How a page is stored. */
  public enum FileType {
    PNG,
    SVG;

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

  ExportOptions withType(FileType other) {
    return new ExportOptions(format, scale, palette, withCode, excerpt, axis, detail, other);
  }
}
