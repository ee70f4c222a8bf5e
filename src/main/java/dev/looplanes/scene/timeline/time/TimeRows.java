package dev.looplanes.scene.timeline.time;

import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import java.util.List;
import java.util.stream.IntStream;

/** The rows of a chart that one picture has room for. */
public final class TimeRows {
  final TimeChart chart;
  final List<TimeRow> rows;

  /** So many of the first rows are threads. */
  final int threads;

  TimeRows(TimeChart chart, List<TimeRow> rows, int threads) {
    this.chart = chart;
    this.rows = rows;
    this.threads = threads;
  }

  public TimeChart chart() {
    return chart;
  }

  /** How many rows of the usual height they take. */
  public int count() {
    return startOf(rows.size());
  }

  /** How many rows of the usual height are above this one. */
  int startOf(int row) {
    return rows.subList(0, row).stream().mapToInt(TimeRow::height).sum();
  }

  /** The width at which no name is cut short. */
  public double widthOfNames(Sheet sheet, double size) {
    return IntStream.range(0, rows.size())
            .mapToDouble(
                i -> sheet.type().width(rows.get(i).name() + countOf(i, sheet), styleOf(i, size)))
            .max()
            .orElse(0)
        + size;
  }

  void drawName(int row, Sheet sheet, double size, Point at, double room) {
    TextStyle style = styleOf(row, size);
    String count = countOf(row, sheet);
    String name =
        sheet.type().fit(rows.get(row).name(), style, room - sheet.type().width(count, style));
    sheet.write(
        name + count,
        style,
        row < threads ? sheet.palette().text() : sheet.palette().muted(),
        at,
        room + size / 2,
        row < threads
            ? Shape.ALWAYS
            : rows.get(row).bars().stream().mapToInt(TimeBar::step).min().orElse(Shape.ALWAYS));
  }

  private String countOf(int row, Sheet sheet) {
    int count = rows.get(row).count();
    return count > 1 ? " " + sheet.words().text("time.times", count) : "";
  }

  private TextStyle styleOf(int row, double size) {
    return new TextStyle(
        row == 0 ? Face.BOLD : row < threads ? Face.REGULAR : Face.SEMI_BOLD, size);
  }
}
