package dev.looplanes.ui.timeline;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.scene.timeline.time.TimeChart;
import dev.looplanes.scene.timeline.time.TimePlot;
import dev.looplanes.scene.timeline.time.TimeRows;
import dev.looplanes.scene.timeline.time.TimeWindow;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * A run to scale. A step moves only the cursor, so the canvas is repainted only for a zoom or a
 * pan.
 */
final class TimeView extends AxisView {
  /** In ems, at the desk. The smaller is for when that makes room for more rows. */
  private static final double TYPE = 0.87;

  private static final double SMALL_TYPE = 0.76;
  private static final int MOST_ROWS = 24;

  /** All of a picture that does not depend on the zoom. */
  private record Layout(
      Moment of,
      TimeRows rows,
      TimeWindow whole,
      Rect place,
      double widthOfNames,
      double size,
      Mark mark,
      Sheet sheet) {
    Plotted plot(TimeWindow window) {
      Sheet blank = new Sheet(sheet.narrator(), sheet.palette(), sheet.type());
      TimePlot plot = new TimePlot(blank, rows, window, place, widthOfNames, size);
      plot.draw(mark);
      return new Plotted(this, window, plot, blank.shapes());
    }
  }

  private record Plotted(Layout layout, TimeWindow window, TimePlot plot, List<Shape> shapes) {}

  /** The other side of a comparison, which is on the same scale. */
  private final ObservableValue<@Nullable Trace> other;

  private @Nullable Plotted plotted;

  /** What to show at the next frame. */
  private TimeWindow window = TimeWindow.between(0, 0);

  private boolean isPainted;
  private int paintedStep;
  private boolean isSettingTheBar;

  TimeView(TimelineSource source, ObservableValue<@Nullable Trace> other) {
    super(source);
    this.other = other;
    scroll.setMax(1);
    scroll.valueProperty().subscribe((before, share) -> scrolled(share.doubleValue()));
    Stream.of(canvas.widthProperty(), canvas.heightProperty())
        .forEach(size -> size.subscribe(() -> isPainted = false));
    start();
  }

  @Override
  void layOut(Moment now) {
    Mark mark = source.mark().getValue();
    Sheet sheet =
        new Sheet(
            source.words().narrator(), source.palette().getValue(), new Typesetter(source.fonts()));
    double top = em() / 3;
    Rect place = new Rect(top, contentWidth(), top, contentHeight() - top);
    List<Double> sizes =
        projected.get()
            ? List.of(em())
            : List.of(Math.rint(TYPE * em()), Math.rint(SMALL_TYPE * em()));
    List<Trace> traces =
        Stream.concat(Stream.of(now.trace()), Stream.ofNullable(other.getValue())).toList();
    layouts.compute(
        () -> {
          List<TimeChart> charts = TimeChart.together(traces, sheet.narrator());
          TimeWindow whole =
              charts.stream().map(TimeChart::whole).reduce(TimeWindow::including).orElseThrow();
          int wanted =
              charts.stream()
                  .mapToInt(chart -> chart.rows(whole, MOST_ROWS).count())
                  .max()
                  .orElseThrow();
          double size =
              sizes.get(
                  TimePlot.rowsIn(place.height(), sizes.get(0)) >= wanted ? 0 : sizes.size() - 1);
          List<TimeRows> rows =
              charts.stream()
                  .map(
                      chart ->
                          chart.rows(
                              whole, Math.min(MOST_ROWS, TimePlot.rowsIn(place.height(), size))))
                  .toList();
          double names =
              rows.stream().mapToDouble(own -> own.widthOfNames(sheet, size)).max().orElseThrow();
          return new Layout(now, rows.get(0), whole, place, names, size, mark, sheet).plot(whole);
        },
        this::adopt);
  }

  private void adopt(Plotted next) {
    boolean keepsItsZoom = plotted != null && plotted.layout.of.isOfSameTrace(next.layout.of);
    plotted = next;
    isPainted = false;
    moveTo(keepsItsZoom ? window : next.window);
    show();
  }

  @Override
  @Nullable Moment laidOut() {
    return plotted == null ? null : plotted.layout.of;
  }

  @Override
  void forget() {
    plotted = null;
    zoomed.set(false);
  }

  @Override
  void repaint() {
    isPainted = false;
    requestLayout();
  }

  private void moveTo(TimeWindow next) {
    TimeWindow whole = requireNonNull(plotted).layout.whole;
    window = next;
    double hidden = whole.length() - next.length();
    zoomed.set(hidden > 0);
    scroll.setVisible(hidden > 0);
    if (hidden > 0) {
      isSettingTheBar = true;
      scroll.setVisibleAmount(next.length() / whole.length());
      scroll.setBlockIncrement(next.length() / hidden / 2);
      scroll.setUnitIncrement(next.length() / hidden / 10);
      scroll.setValue((next.from() - whole.from()) / hidden);
      isSettingTheBar = false;
    }
    requestLayout();
  }

  private void scrolled(double share) {
    if (plotted != null && !isSettingTheBar) {
      TimeWindow whole = plotted.layout.whole;
      window =
          whole.part(whole.from() + share * (whole.length() - window.length()), window.length());
      requestLayout();
    }
  }

  /** Turns a page where it could slide, so that most steps leave the canvas alone. */
  @Override
  void follow(int step) {
    Layout layout = requireNonNull(plotted).layout;
    long time = layout.rows.chart().timeOf(step);
    if (!scrubbing && !window.touches(time, time)) {
      moveTo(
          layout.whole.part(
              time - (time > window.to() ? MARGIN : 1 - MARGIN) * window.length(),
              window.length()));
    }
  }

  @Override
  void pan(double pixels) {
    if (plotted != null) {
      moveTo(window.panned(pixels / plotted.plot.width(), plotted.layout.whole));
    }
  }

  @Override
  void zoom(double factor, double x) {
    if (plotted != null) {
      double share = Math.max(0, Math.min(1, (x - plotted.plot.left()) / plotted.plot.width()));
      moveTo(window.zoomed(factor, window.from() + share * window.length(), plotted.layout.whole));
    }
  }

  /** About its very time, which a sliver that was pushed aside is not at. */
  @Override
  void zoomAbout(int step, double factor) {
    Layout layout = requireNonNull(plotted).layout;
    follow(step);
    moveTo(window.zoomed(factor, (double) layout.rows.chart().timeOf(step), layout.whole));
  }

  @Override
  void resetZoom() {
    if (plotted != null) {
      moveTo(plotted.layout.whole);
    }
  }

  @Override
  int stepAt(double x) {
    return plotted == null ? 0 : plotted.plot.stepAt(x);
  }

  @Override
  OptionalInt markAt(double x) {
    Plotted shown = plotted;
    return shown == null
        ? OptionalInt.empty()
        : shown.layout.mark.steps().stream()
            .mapToInt(step -> step)
            .filter(
                step ->
                    shown.plot.shows(step)
                        && Math.abs(shown.plot.xOf(step) - x) <= shown.layout.size / 4)
            .findFirst();
  }

  @Override
  double xOf(int step) {
    return plotted == null ? 0 : plotted.plot.xOf(step);
  }

  @Override
  void paint() {
    if (plotted == null) {
      return;
    }
    if (!plotted.window.equals(window)) {
      plotted = plotted.layout.plot(window);
      isPainted = false;
    }
    int step = step().orElse(0);
    if (!isPainted || (hidesTheRest.get() && step != paintedStep)) {
      canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
      paintShapes(plotted, step);
      paintedStep = step;
      isPainted = true;
    }
    TimePlot plot = plotted.plot;
    placeOverlays(plot.left(), plot.top(), plot.bottom(), plot.shows(step));
  }

  private void paintShapes(Plotted shown, int step) {
    TimePlot plot = shown.plot;
    // The names of the rows may stand above their bars, where the cursor would cut them.
    Predicate<Shape> isAName =
        shape ->
            shape instanceof Shape.Text text
                && text.left() < plot.left()
                && text.baseline() < plot.bottom();
    Predicate<Shape> comesLast = isAName.and(shape -> hidesTheRest.get());
    shown.shapes.stream()
        .filter(comesLast.negate().and(shape -> mayShow(shape, step)))
        .forEach(shape -> shape.paintOn(painter));
    eraseTheRest(step == 0 ? 0 : plot.left());
    if (step > 0) {
      shown.shapes.stream()
          .filter(comesLast.and(shape -> mayShow(shape, step)))
          .forEach(shape -> shape.paintOn(painter));
    }
  }
}
