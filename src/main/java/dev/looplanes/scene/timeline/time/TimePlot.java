package dev.looplanes.scene.timeline.time;

import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.scene.timeline.time.TimeBar.Kind;
import java.util.*;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A window of a run's time, drawn to scale: named rows over a ruler. All its text has one size. */
public final class TimePlot {
  /** In units of the type's size, as are the other heights. */
  private static final double LOWEST_ROW = 1.5;

  public static final double RULER = 1.5;
  private static final double TALLEST_ROW = 3.6;
  private static final double TALLEST_BAR = 2.6;

  /** What a name takes when it stands above its bars. */
  private static final double NAME = 1.3;

  /** In a place that is narrower, names stand above their bars if there is height for that. */
  private static final double WIDE = 42;

  private static final double WIDEST_NAMES = 0.3;

  /** What a latency takes after a bar that ends with the run. */
  private static final double LATENCY = 7.5;

  private final Sheet sheet;
  private final TimeRows rows;
  private final Rect place;
  private final double size;
  private final boolean namesAbove;
  private final double pitch;
  private final TimeScale scale;

  /** Of the JavaScript thread, by their first steps. */
  private final NavigableMap<Integer, PlacedBar> callbacks = new TreeMap<>();

  /**
   * The names take the given width at most, which two plots that share a time axis have in common.
   */
  public TimePlot(
      Sheet sheet, TimeRows rows, TimeWindow window, Rect place, double widthOfNames, double size) {
    this.sheet = sheet;
    this.rows = rows;
    this.place = place;
    this.size = size;
    double each = Math.max(4, (place.height() - RULER * size) / rows.count());
    // Were it so in only one of two plots, their axes would not agree.
    namesAbove =
        !rows.chart.sharesItsAxis()
            && place.width() < WIDE * size
            && each >= (LOWEST_ROW + NAME + 0.3) * size;
    pitch = Math.min(each, (TALLEST_ROW + (namesAbove ? NAME : 0)) * size);
    double left =
        place.left()
            + (namesAbove
                ? 1
                : Math.min(widthOfNames, Math.max(10 * size, WIDEST_NAMES * place.width())));
    scale =
        new TimeScale(
            window,
            left,
            Math.max(
                left + 1,
                place.right()
                    - (rows.chart.hasRequests() ? LATENCY * size : PlacedBar.overhang(size))));
  }

  /** How many rows a height has room for. */
  public static int rowsIn(double height, double size) {
    return (int) ((height / size - RULER) / LOWEST_ROW);
  }

  /** Gives the y at which it ends. */
  public double draw(Mark mark) {
    List<TimeRowPainter> painters =
        IntStream.range(0, rows.rows.size())
            .mapToObj(
                i ->
                    new TimeRowPainter(
                        sheet, rows.rows.get(i), i < rows.threads, scale, barsOf(i), size))
            .toList();
    painters.get(0).placed(Kind.BUSY).forEach(bar -> callbacks.put(bar.firstStep(), bar));
    drawRuler();
    mark.steps().stream().filter(this::shows).forEach(step -> drawFlag(xOf(step), mark.label()));
    for (int i = 0; i < rows.rows.size(); i++) {
      Point name =
          new Point(
              place.left(),
              namesAbove ? barsOf(i).top() - (0.1 + NAME / 2) * size : barsOf(i).middle());
      rows.drawName(
          i,
          sheet,
          size,
          name,
          (namesAbove ? place.right() : scale.left()) - place.left() - size + 1);
      painters.get(i).draw(xOf(rows.chart.steps() - 1));
      LatencySeries latencies = rows.rows.get(i).latencies();
      if (latencies != null) {
        new LatencyPainter(sheet, latencies, scale, barsOf(i), size).draw();
      }
    }
    return bottom() + RULER * size;
  }

  private Rect barsOf(int row) {
    double name = namesAbove ? NAME * size : 0;
    double room = pitch - name;
    double height =
        Math.min(TALLEST_BAR * size, Math.max(0.75 * room, Math.min(room - 2, 1.4 * size)));
    return new Rect(
        scale.left(),
        place.right(),
        top() + rows.startOf(row) * pitch + name + (namesAbove ? 0.1 * size : (room - height) / 2),
        height + (rows.rows.get(row).height() - 1) * pitch);
  }

  private void drawRuler() {
    TextStyle style = new TextStyle(Face.REGULAR, size);
    for (TimeRuler.Tick tick : TimeRuler.ticks(scale, sheet, style)) {
      double x = scale.xOf(tick.time());
      double width = sheet.type().width(tick.label(), style);
      sheet.fill(x - 0.5, top(), 1, bottom() - top() + 0.15 * size, 0, sheet.palette().rule());
      double start = Math.max(place.left(), Math.min(x - width / 2, place.right() - width));
      sheet.write(
          tick.label(),
          style,
          sheet.palette().muted(),
          new Point(start, bottom() + 0.85 * size),
          width);
    }
  }

  /** Hangs in the ruler, in the place of the times there. */
  private void drawFlag(double x, String label) {
    TextStyle style = new TextStyle(Face.SEMI_BOLD, size);
    double width = sheet.type().width(label, style) + size;
    double left = x + width <= place.right() ? x - 1 : x + 1 - width;
    Rect flag = new Rect(left, left + width, bottom() + 0.1 * size, (RULER - 0.1) * size);
    sheet.eraseText(flag);
    sheet.fill(x - 1, top(), 2, flag.bottom() - top(), 0, sheet.palette().caution());
    sheet.fill(left, flag.top(), width, flag.height(), 0, sheet.palette().caution());
    sheet.write(
        label, style, sheet.palette().page(), new Point(left + size / 2, flag.middle()), width);
  }

  public double top() {
    return place.top();
  }

  /** Where the rows end and the ruler begins. */
  public double bottom() {
    return top() + rows.count() * pitch;
  }

  /** Where the window of time begins. */
  public double left() {
    return scale.left();
  }

  public double width() {
    return scale.right() - scale.left();
  }

  public boolean shows(int step) {
    if (step >= rows.chart.steps()) {
      return false;
    }
    long time = rows.chart.timeOf(step);
    return scale.window().touches(time, time);
  }

  /**
   * Once it is drawn. A step of a callback is on that one's bar, even if that is a sliver that was
   * pushed aside.
   */
  public double xOf(int step) {
    double x = scale.xOf(rows.chart.timeOf(step));
    Map.Entry<Integer, PlacedBar> latest = callbacks.floorEntry(step);
    return latest == null || !shows(step)
        ? x
        : Math.max(
            x, latest.getValue().left() + Math.min(latest.getValue().width() / 2, 0.15 * size));
  }

  /** A point on a sliver gives its callback's first step, and any other the nearest step. */
  public int stepAt(double x) {
    for (PlacedBar bar : callbacks.values()) {
      if (bar.width() < size && bar.left() <= x && x <= bar.right()) {
        return bar.firstStep();
      }
    }
    double time = timeAt(x);
    int low = 0;
    int high = rows.chart.steps() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (rows.chart.timeOf(middle) < time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low > 0 && time - rows.chart.timeOf(low - 1) < rows.chart.timeOf(low) - time
        ? low - 1
        : low;
  }

  private double timeAt(double x) {
    return scale.timeAt(Math.max(scale.left(), Math.min(x, scale.right())));
  }
}
