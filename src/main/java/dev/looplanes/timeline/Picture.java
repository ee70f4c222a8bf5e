package dev.looplanes.timeline;

import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A run or a comparison, to be exported. */
public final class Picture {
  private final BiFunction<String, Sheet, Layout> design;

  private Picture(BiFunction<String, Sheet, Layout> design) {
    this.design = design;
  }

  /** The fork is this run against another order of its race, if it has one. */
  public static Picture ofRun(Comparison.Side run, @Nullable Comparison fork) {
    return new Picture((title, sheet) -> Layout.ofRun(run, fork, title, sheet));
  }

  public static Picture of(Comparison comparison) {
    return new Picture((title, sheet) -> Layout.ofComparison(comparison, title, sheet));
  }

  /** Whether the name ends in {@code .png} or {@code .svg}. */
  public static boolean canWrite(Path file) {
    return endsWith(file, ".png") || endsWith(file, ".svg");
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }

  Layout layOut(String title, Narrator narrator, Theme theme, TextMeasure measure) {
    return design.apply(title, new Sheet(narrator, theme, new Typesetter(measure)));
  }

  /** Writes SVG or PNG by the file's extension, replacing the file whole or not at all. */
  public void write(String title, Path file) throws IOException {
    Fonts fonts = new Fonts();
    Layout layout = layOut(title, new Narrator(Locale.getDefault()), Theme.LIGHT, fonts);
    byte[] bytes =
        endsWith(file, ".svg") ? SvgPainter.encode(layout) : PngPainter.encode(layout, fonts);
    Path temporary = file.resolveSibling(".looplanes-" + UUID.randomUUID());
    try {
      Files.move(Files.write(temporary, bytes), file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
