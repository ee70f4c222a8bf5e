package dev.looplanes.export.page;

import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.scene.timeline.Strip;
import dev.looplanes.scene.timeline.time.TimeChart;
import dev.looplanes.scene.timeline.time.TimePlot;
import dev.looplanes.scene.timeline.time.TimeRows;
import dev.looplanes.scene.timeline.time.TimeWindow;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Records the timelines of a run's steps from first to end, as the player's {@code Timeline}. */
record TimelineRecorder(
    Trace trace, int first, int end, Mark mark, Sheets sheets, ShapeRecorder shapes) {
  private static final double HEIGHT_IN_ORDER = 240;
  private static final double AROUND_A_RANGE = 40;
  private static final double TYPE = 13;
  private static final double ROW = 2.2 * TYPE;
  private static final double ROW_UNDER_ITS_NAME = 3.4 * TYPE;
  private static final int MOST_ROWS = 10;

  private record Plotted(TimePlot plot, List<Shape> shapes, double height) {}

  Json inOrder() {
    Strip light = strip(Palette.LIGHT);
    Strip dark = strip(Palette.DARK);
    double left = first == 0 ? 0 : Math.max(0, light.xOf(first) - AROUND_A_RANGE);
    double right =
        end == trace.steps().size() ? light.width() : light.xOf(end - 1) + AROUND_A_RANGE;
    List<Shape> inLight = light.shapesBetween(left, right);
    List<Shape> inDark = dark.shapesBetween(left, right);
    return Json.object(
        Map.of(
            "view",
                Json.array(
                    Json.of(left), Json.of(0), Json.of(right - left), Json.of(HEIGHT_IN_ORDER)),
            "gutter", Json.of(light.gutter()),
            "names", shapes.record(light.labels(), dark.labels()),
            "past", shapes.record(inLight, inDark),
            "future", shapes.record(yetToCome(light, inLight), yetToCome(dark, inDark)),
            "cursor", positions(light::xOf)));
  }

  private Strip strip(Palette palette) {
    Strip.Viewport view = new Strip.Viewport(Screen.WIDE.timelineWidth, HEIGHT_IN_ORDER, 1, false);
    return Strip.layOut(trace, mark, view, sheets.narrator(), palette, sheets.fonts());
  }

  private static List<Shape> yetToCome(Strip strip, List<Shape> shapes) {
    return shapes.stream().map(shape -> strip.asSeenFrom(Shape.ALWAYS, shape)).toList();
  }

  /** One for each screen. */
  Json toScale() {
    TimeChart chart = TimeChart.together(List.of(trace), sheets.narrator()).get(0);
    TimeWindow window =
        first == 0 && end == trace.steps().size() ? chart.whole() : chart.during(first, end);
    TimeRows rows = chart.rows(window, MOST_ROWS);
    return Json.array(Stream.of(Screen.values()).map(screen -> toScale(rows, window, screen)));
  }

  private Json toScale(TimeRows rows, TimeWindow window, Screen screen) {
    Plotted light = plot(rows, window, screen, Palette.LIGHT);
    Json drawn = shapes.record(light.shapes, plot(rows, window, screen, Palette.DARK).shapes);
    return Json.object(
        Map.of(
            "view",
                Json.array(
                    Json.of(0), Json.of(0), Json.of(screen.timelineWidth), Json.of(light.height)),
            "gutter", Json.of(0),
            "names", shapes.record(List.of(), List.of()),
            "past", drawn,
            "future", drawn,
            "cursor", positions(light.plot::xOf)));
  }

  private Plotted plot(TimeRows rows, TimeWindow window, Screen screen, Palette palette) {
    Sheet sheet = sheets.in(palette);
    double height =
        rows.count() * (screen == Screen.PHONE ? ROW_UNDER_ITS_NAME : ROW) + TimePlot.RULER * TYPE;
    Rect place = Rect.at(2, 2, screen.timelineWidth - 4, height);
    TimePlot plot = new TimePlot(sheet, rows, window, place, rows.widthOfNames(sheet, TYPE), TYPE);
    double bottom = plot.draw(mark);
    return new Plotted(plot, sheet.shapes(), bottom + 2);
  }

  private Json positions(IntToDoubleFunction xOf) {
    return Json.array(IntStream.range(first, end).mapToDouble(xOf).mapToObj(Json::of));
  }
}
