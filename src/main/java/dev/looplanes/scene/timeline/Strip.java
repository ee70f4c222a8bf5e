package dev.looplanes.scene.timeline;

import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.draw.TextMeasure;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.DoubleStream;

/** The timeline under the window's lanes: one band, which scrolls if the run is long. */
public final class Strip {
  public static final double PROJECTED_TYPE = 12;

  private static final double CAPTION = 17;

  /** Lanes that the run never uses are left out if rows would be lower than this. */
  private static final double COMFORTABLE_ROW = 17;

  private static final double LOWEST_ROW = 12;
  private static final double TALLEST_ROW = 30;
  private static final int MOST_THREADS = 4;

  /** A run that is a little too wide is set up to this much smaller, to save scrolling. */
  private static final int MOST_SHRINKING = 3;

  private static final double SMALLEST_TYPE = 9;
  private static final TextStyle FLAG = new TextStyle(Face.SEMI_BOLD, 12);

  private final Band band;
  private final Palette palette;
  private final double gutter;
  private final List<Shape> labels;
  private final List<Shape> shapes;
  private final List<MarkedColumn> marked;

  /** Of the shapes. A long run has 100,000, and every scroll looks through them. */
  private final double[] lefts;

  private final double[] rights;

  private Strip(
      Band band,
      double gutter,
      List<Shape> labels,
      List<Shape> shapes,
      List<MarkedColumn> marked,
      Palette palette) {
    this.palette = palette;
    this.marked = marked;
    this.band = band;
    this.gutter = gutter;
    this.labels = labels;
    this.shapes = shapes;
    this.lefts = shapes.stream().mapToDouble(Shape::left).toArray();
    this.rights = shapes.stream().mapToDouble(Shape::right).toArray();
  }

  /**
   * Where a strip is shown.
   *
   * @param width with the lane names
   * @param stretch how many times wider than it needs to be, or than the view if that is more, to
   *     draw it
   * @param isProjected whether all text is whole and of the size {@link #PROJECTED_TYPE}
   */
  public record Viewport(double width, double height, double stretch, boolean isProjected) {}

  /** Lays out a run, whole or so far. */
  public static Strip layOut(
      Trace trace,
      Mark mark,
      Viewport view,
      Narrator narrator,
      Palette palette,
      TextMeasure measure) {
    Chart chart = Chart.of(trace, narrator);
    List<Row> rows = rows(trace, chart, view.height - 2 * CAPTION);
    Typesetter type = new Typesetter(measure);
    Sheet content = new Sheet(narrator, palette, type);
    double size =
        view.isProjected ? PROJECTED_TYPE : typeSize(chart, rows.get(0), view.width, content);
    BarPainter painter =
        view.isProjected ? BarPainter.projected(content, size) : BarPainter.compact(content, size);
    double gutter = gutterFor(size) + (view.isProjected ? size : 0);
    StepScale natural = StepScale.of(chart, painter);
    double room = Math.max(1, view.width - gutter);
    Band band =
        new Band(
            chart,
            natural.fitted(0, Math.max(room, Math.max(room, natural.width()) * view.stretch)),
            rows,
            painter);
    band.drawGround(content, CAPTION);
    List<MarkedColumn> marked = MarkedColumn.of(mark, band);
    marked.forEach(column -> column.draw(content, band));
    band.drawBoxes();
    for (MarkedColumn column : marked) {
      column.drawFlag(content, band, mark.label(), FLAG, CAPTION - 1);
    }
    Sheet names = new Sheet(narrator, palette, type);
    band.drawNames(names, 0, gutter);
    return new Strip(band, gutter, names.shapes(), content.shapes(), marked, palette);
  }

  private static double typeSize(Chart chart, Row row, double width, Sheet sheet) {
    double largest = Math.max(SMALLEST_TYPE, Math.min(14, Math.floor(row.boxHeight() * 0.6 + 3)));
    if (chart.bars().size() * SMALLEST_TYPE > width) {
      return largest;
    }
    return DoubleStream.iterate(
            largest,
            next -> next >= Math.max(SMALLEST_TYPE, largest - MOST_SHRINKING),
            next -> next - 1)
        .filter(
            next ->
                gutterFor(next) + StepScale.of(chart, BarPainter.compact(sheet, next)).width()
                    <= width)
        .findFirst()
        .orElse(largest);
  }

  private static double gutterFor(double size) {
    return Math.ceil(8.4 * size);
  }

  private static List<Row> rows(Trace trace, Chart chart, double height) {
    Set<Lane> used = chart.usedLanes();
    int threads = Math.min(chart.usedThreads(), MOST_THREADS);
    List<Lane> lanes = Chart.lanesOf(trace, used);
    if (!used.isEmpty() && height / (lanes.size() + threads) < COMFORTABLE_ROW) {
      lanes = lanes.stream().filter(used::contains).toList();
    }
    while (threads > 1 && height / (lanes.size() + threads) < LOWEST_ROW) {
      threads--;
    }
    int count = lanes.size() + threads;
    double each = Math.max(1, Math.min(TALLEST_ROW, height / count));
    double inset = each < COMFORTABLE_ROW ? 1 : each / 9;
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double top = CAPTION + i * each;
      Lane lane = i < lanes.size() ? lanes.get(i) : null;
      int thread = Math.max(0, i - lanes.size() + 1);
      rows.add(new Row(lane, thread, top, top + each, top + inset + 0.5, each - 2 * inset));
    }
    return rows;
  }

  /** The lane names, which stay put, from 0 to the gutter's width. */
  public List<Shape> labels() {
    return labels;
  }

  public double gutter() {
    return gutter;
  }

  /** The width of what scrolls. Its x starts at 0, right of the gutter. */
  public double width() {
    return band.scale().width();
  }

  /** Where the first lane begins. */
  public double top() {
    return band.top();
  }

  /** Where the last lane ends. */
  public double bottom() {
    return band.bottom();
  }

  /** What scrolls and is at least partly in this range, in the order to paint it. */
  public List<Shape> shapesBetween(double left, double right) {
    List<Shape> found = new ArrayList<>();
    for (int i = 0; i < lefts.length; i++) {
      if (rights[i] >= left && lefts[i] <= right) {
        found.add(shapes.get(i));
      }
    }
    return found;
  }

  /**
   * What is yet to come is hollow and grey-lettered, which keeps its words as legible as the rest.
   */
  public Shape asSeenFrom(int cursor, Shape shape) {
    if (shape.step() > cursor && shape instanceof Shape.Box box) {
      Stroke edge =
          box.outline() == null && box.fill() != null
              ? Stroke.thin(box.fill().equals(palette.page()) ? palette.rule() : box.fill())
              : box.outline();
      return new Shape.Box(
          box.x(),
          box.y(),
          box.width(),
          box.height(),
          box.radius(),
          palette.page(),
          edge,
          box.step());
    }
    if (shape.step() > cursor && shape instanceof Shape.Text text) {
      return new Shape.Text(
          text.x(),
          text.baseline(),
          text.width(),
          text.text(),
          text.style(),
          palette.muted(),
          text.step());
    }
    return shape;
  }

  /** Grows with every step. */
  public double xOf(int step) {
    return (band.scale().edge(step) + band.scale().edge(step + 1)) / 2;
  }

  /** The step nearest to x. */
  public int stepAt(double x) {
    return band.scale().stepAt(x);
  }

  /** The marked step whose column is at x, if one is. */
  public OptionalInt markAt(double x) {
    return marked.stream()
        .filter(column -> column.left() <= x && x < column.right())
        .mapToInt(MarkedColumn::step)
        .findFirst();
  }
}
