package dev.looplanes.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** A picture that has been laid out, on pages counted from 0. Any thread may use it. */
public final class Pages implements Exported {
  /** Pixels to a unit of the layout at scale 1. */
  private static final double DENSITY = 1.5;

  /** Keeps a PNG within the memory of a small machine, and of the programs that will open it. */
  private static final double MOST_PIXELS = 36e6;

  /** In pixels. */
  public record Size(int width, int height) {}

  private final List<PageLayout> layouts;
  private final List<String> shortfalls;
  private final ExportOptions options;
  private final Java2dFonts fonts;

  Pages(
      List<PageLayout> layouts, List<String> shortfalls, ExportOptions options, Java2dFonts fonts) {
    this.shortfalls = shortfalls;
    this.layouts = layouts;
    this.options = options;
    this.fonts = fonts;
  }

  List<PageLayout> layouts() {
    return layouts;
  }

  @Override
  public int count() {
    return layouts.size();
  }

  /** What was too long even for the most pages allowed, in sentences. Mostly there are none. */
  public List<String> shortfalls() {
    return shortfalls;
  }

  public ExportOptions.FileType type() {
    return options.type();
  }

  public Pages as(ExportOptions.FileType type) {
    return new Pages(layouts, shortfalls, options.withType(type), fonts);
  }

  public Size sizeOf(int page) {
    PageLayout layout = layouts.get(page);
    return sizeAt(layout, Math.min(layout.width() * DENSITY * options.scale(), widest(layout)));
  }

  /** Whether it is smaller than the scale asks, because that would be too many pixels. */
  public boolean isReduced(int page) {
    PageLayout layout = layouts.get(page);
    return widest(layout) < layout.width() * DENSITY * options.scale();
  }

  private double widest(PageLayout layout) {
    return type() == ExportOptions.FileType.SVG
        ? Double.MAX_VALUE
        : Math.sqrt(MOST_PIXELS * layout.width() / layout.height());
  }

  /** The width is a multiple of 16, which keeps a slide exactly 16:9. */
  private static Size sizeAt(PageLayout layout, double wanted) {
    int width = 16 * (int) Math.round(wanted / 16);
    return new Size(width, (int) Math.round(width * layout.height() / layout.width()));
  }

  @Override
  public BufferedImage paint(int page, double width) {
    PageLayout layout = layouts.get(page);
    return PngPainter.paint(layout, sizeAt(layout, width), fonts);
  }

  /** The contents of the page's file. */
  public byte[] encode(int page) throws IOException {
    Size size = sizeOf(page);
    return type() == ExportOptions.FileType.SVG
        ? SvgPainter.encode(layouts.get(page), size)
        : PngPainter.encode(paint(page, size.width));
  }

  @Override
  public void write(int page, OutputStream out, DoubleConsumer progress) throws IOException {
    out.write(encode(page));
  }

  /** The file itself for one page, or else one beside it for each: {@code run-01.png} and on. */
  @Override
  public List<Path> filesFor(Path file) {
    if (count() == 1) {
      return List.of(file);
    }
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    String pattern = "-%0" + Math.max(2, Integer.toString(count()).length()) + "d";
    return IntStream.rangeClosed(1, count())
        .mapToObj(page -> String.format(Locale.ROOT, pattern, page))
        .map(number -> file.resolveSibling(name.substring(0, dot) + number + name.substring(dot)))
        .toList();
  }
}
