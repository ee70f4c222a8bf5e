package dev.looplanes.scene.timeline;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.trace.Lane;
import java.util.List;

/** A chart on a scale, in rows: the whole strip, or one line of a picture. */
public record Band(Chart chart, StepScale scale, List<Row> rows, BarPainter painter) {
  double top() {
    return rows.get(0).top();
  }

  public double bottom() {
    return rows.get(rows.size() - 1).bottom();
  }

  Row rowOf(Lane lane) {
    return rows.stream().filter(row -> row.lane() == lane).findFirst().orElseThrow();
  }

  Rect placeOf(Bar bar) {
    return placeOf(bar, rowOf(bar.lane()), painter.margin());
  }

  private Rect placeOf(StepRange range, Row row, double margin) {
    return new Rect(
        scale.edge(range.first()) + margin,
        scale.edge(range.end()) - margin,
        row.boxTop(),
        row.boxHeight());
  }

  String nameOf(Row row, Sheet sheet) {
    if (row.lane() != null) {
      return sheet.narrator().laneName(row.lane());
    }
    return chart.usedThreads() > 1
        ? sheet.words().text("chart.thread", row.thread())
        : sheet.words().text("chart.pool");
  }

  public void drawNames(Sheet sheet, double left, double right) {
    for (Row row : rows) {
      Colour colour = row.lane() == null ? sheet.palette().muted() : sheet.palette().of(row.lane());
      Point at = new Point(left + 4, row.middle());
      sheet.write(nameOf(row, sheet), painter.laneStyle(), colour, at, right - at.x() - 4);
    }
    drawRules(sheet, left, right);
  }

  /** Draws stripes, rules, titles and times; the last two take the given height each. */
  public void drawGround(Sheet sheet, double captionHeight) {
    List<Section> sections = chart.sections();
    double above = top() - captionHeight;
    for (int i = 0; i < sections.size(); i++) {
      Section section = sections.get(i);
      double left = scale.edge(section.first());
      double right = scale.edge(section.end());
      if (i % 2 == 0) {
        sheet.fill(left, above, right - left, bottom() - above, 0, sheet.palette().stripe());
      }
      boolean beginsHere = section.first() >= chart.first();
      painter.draw(
          section,
          new Rect(left, right, above, captionHeight),
          beginsHere ? new Rect(left, right, bottom(), captionHeight) : null);
    }
    drawRules(sheet, scale.edge(chart.first()), scale.edge(chart.end()));
  }

  private void drawRules(Sheet sheet, double left, double right) {
    sheet.fill(left, Math.floor(top()), right - left, 1, 0, sheet.palette().rule());
    for (Row row : rows) {
      sheet.fill(left, Math.floor(row.bottom()), right - left, 1, 0, sheet.palette().rule());
    }
  }

  public void drawBoxes() {
    chart.bars().forEach(bar -> painter.draw(bar, placeOf(bar)));
    for (Row row : rows) {
      chart.poolJobs().stream()
          .filter(job -> job.thread() == row.thread())
          .forEach(job -> painter.draw(job, placeOf(job, row, 1.5)));
    }
  }
}
