package dev.looplanes.timeline;

import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Exports a run as a picture. */
public final class Picture {
  private Picture() {}

  /** Whether the name ends in {@code .png} or {@code .svg}. */
  public static boolean canWrite(Path file) {
    return endsWith(file, ".png") || endsWith(file, ".svg");
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }

  /** Writes SVG or PNG by the file's extension, replacing the file whole or not at all. */
  public static void write(Trace trace, @Nullable Verdict verdict, String title, Path file)
      throws IOException {
    Fonts fonts = new Fonts();
    Layout layout =
        Layout.of(trace, verdict, title, new Narrator(Locale.getDefault()), Theme.LIGHT, fonts);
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
