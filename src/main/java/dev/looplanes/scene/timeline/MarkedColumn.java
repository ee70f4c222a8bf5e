package dev.looplanes.scene.timeline;

import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import java.util.List;

/** The part of a band that a mark covers: the whole of the callback that holds its step. */
public record MarkedColumn(int step, double left, double right) {
  private static final double PADDING = 7;

  public static List<MarkedColumn> of(Mark mark, Band band) {
    return mark.steps().stream()
        .filter(step -> band.chart().overlaps(step, step + 1))
        .map(step -> at(step, band))
        .toList();
  }

  private static MarkedColumn at(int step, Band band) {
    StepScale scale = band.scale();
    return band.chart().bars().stream()
        .filter(bar -> bar.overlaps(step, step + 1))
        .findFirst()
        .map(bar -> new MarkedColumn(step, scale.edge(bar.first()), scale.edge(bar.end())))
        .orElseGet(() -> new MarkedColumn(step, scale.edge(step), scale.edge(step + 1)));
  }

  /** Goes over the band's ground and under its boxes. */
  public void draw(Sheet sheet, Band band) {
    double height = band.bottom() - band.top();
    sheet.fill(left, band.top(), right - left, height, 0, sheet.palette().marked());
    sheet.fill(left - 1, band.top(), 2, height, 0, sheet.palette().caution());
  }

  /** Hangs from the column's edge in place of the times, to the left if the band ends too soon. */
  public void drawFlag(Sheet sheet, Band band, String label, TextStyle style, double height) {
    double width = sheet.type().width(label, style) + 2 * PADDING;
    double x = left + width <= band.scale().edge(band.chart().end()) ? left - 1 : left + 1 - width;
    Rect flag = new Rect(x, x + width, band.bottom(), height);
    sheet.eraseText(flag);
    sheet.fill(x, flag.top(), width, height, 0, sheet.palette().caution());
    sheet.write(label, style, sheet.palette().page(), new Point(x + PADDING, flag.middle()), width);
  }
}
