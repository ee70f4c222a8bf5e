package dev.looplanes.scene.timeline.time;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.timeline.time.LatencySeries.Stem;
import dev.looplanes.trace.Lane;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws each request of a series as a stem as tall as its latency, with the median across them. */
final class LatencyPainter {
  /** In units of the type's size, as is the next. */
  private static final double WIDEST_STEM = 0.45;

  private static final double LINE = 1.25;
  private static final double LOWEST_STEM = 2;

  private final Sheet sheet;
  private final Palette palette;
  private final LatencySeries series;
  private final List<Stem> stems;
  private final TimeScale scale;
  private final Rect place;
  private final double size;

  LatencyPainter(Sheet sheet, LatencySeries series, TimeScale scale, Rect place, double size) {
    this.sheet = sheet;
    this.palette = sheet.palette();
    this.series = series;
    this.stems =
        series.stems().stream()
            .filter(stem -> scale.window().touches(stem.sentAt(), stem.sentAt()))
            .toList();
    this.scale = scale;
    this.place = place;
    this.size = size;
  }

  void draw() {
    sheet.fill(scale.left(), place.bottom(), place.right() - scale.left(), 1, 0, palette.rule());
    double spread =
        stems.size() < 2 ? place.width() : xOf(stems.get(stems.size() - 1)) - xOf(stems.get(0));
    double width =
        Math.max(1, Math.min(WIDEST_STEM * size, 0.7 * spread / Math.max(1, stems.size())));
    stems.forEach(stem -> drawStem(stem, width));
    series.median().ifPresent(this::drawMedian);
    drawSummary();
  }

  private double xOf(Stem stem) {
    return scale.xOf(stem.sentAt());
  }

  private double heightOf(long latency) {
    return Math.max(LOWEST_STEM, place.height() * latency / Math.max(1, series.top()));
  }

  private double heightOf(Stem stem) {
    return stem.isAnswered() ? heightOf(stem.latency()) : place.height();
  }

  /** One with no answer is pale, and reaches the top. */
  private void drawStem(Stem stem, double width) {
    double height = heightOf(stem);
    Colour colour =
        stem.isAnswered() ? palette.of(Lane.POLL) : palette.page().towards(palette.error(), 0.3);
    fill(stem, width, height, colour);
    if (stem.isAnswered() && stem.waited() >= TimeBar.LONG) {
      fill(stem, width, height * stem.waited() / stem.latency(), palette.error());
    }
  }

  private void fill(Stem stem, double width, double height, Colour colour) {
    Rect box = Rect.at(xOf(stem), place.bottom() - height, width, height);
    sheet.add(new Shape.Box(box, 0, colour, null, stem.step()));
  }

  private void drawMedian(long median) {
    double y = place.bottom() - heightOf(median);
    for (double x = scale.left(); x + size / 2 < scale.right(); x += size) {
      sheet.fill(x, y - 0.5, size / 2, 1, 0, palette.text());
    }
  }

  /** Where it covers the least, and of such places the nearest to the worst request. */
  private void drawSummary() {
    TextStyle style = new TextStyle(Face.SEMI_BOLD, size);
    double room = place.right() - scale.left() - size;
    String text = sheet.type().fit(series.summary(), style, room);
    double width = sheet.type().width(text, style) + size;
    double height = Math.min(LINE * size, place.height());
    double worst =
        stems.stream().max(Comparator.comparingDouble(this::heightOf)).map(this::xOf).orElse(0.0);
    double[] tall =
        stems.stream()
            .filter(stem -> heightOf(stem) > Math.max(2 * LOWEST_STEM, place.height() - height))
            .mapToDouble(this::xOf)
            .toArray();
    double left =
        DoubleStream.iterate(scale.left(), x -> x + width <= place.right(), x -> x + size / 2)
            .boxed()
            .min(
                Comparator.<Double>comparingLong(
                        x ->
                            DoubleStream.of(tall)
                                .filter(stem -> stem > x - size / 2 && stem < x + width)
                                .count())
                    .thenComparingDouble(x -> Math.abs(x + width / 2 - worst)))
            .orElse(scale.left());
    Rect label = Rect.at(left, place.top(), width, height);
    sheet.add(new Shape.Box(label, 0, palette.page(), null, Shape.ALWAYS));
    sheet.write(text, style, palette.text(), new Point(left + size / 2, label.middle()), width);
  }
}
