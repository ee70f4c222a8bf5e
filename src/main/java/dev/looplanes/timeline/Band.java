package dev.looplanes.timeline;

import dev.looplanes.timeline.Figures.Place;
import dev.looplanes.trace.Lane;
import java.util.List;

/** A chart on a scale, in rows: the whole strip, or one line of a picture. */
record Band(Chart chart, Scale scale, List<Row> rows, Figures figures) {
  double top() {
    return rows.get(0).top();
  }

  double bottom() {
    return rows.get(rows.size() - 1).bottom();
  }

  Row rowOf(Lane lane) {
    return rows.stream().filter(row -> row.lane() == lane).findFirst().orElseThrow();
  }

  Place placeOf(Bar bar) {
    return placeOf(bar, rowOf(bar.lane()), figures.margin());
  }

  private Place placeOf(Stretch stretch, Row row, double margin) {
    return new Place(
        scale.edge(stretch.first()) + margin,
        scale.edge(stretch.end()) - margin,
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

  void drawNames(Sheet sheet, double left, double right) {
    for (Row row : rows) {
      Colour colour = row.lane() == null ? sheet.theme().muted() : sheet.theme().of(row.lane());
      Point at = new Point(left + 4, row.middle());
      sheet.write(nameOf(row, sheet), figures.laneStyle(), colour, at, right - at.x() - 4);
    }
    drawRules(sheet, left, right);
  }

  /** Draws stripes, rules, titles and times; the last two take the given height each. */
  void drawGround(Sheet sheet, double captionHeight) {
    List<Section> sections = chart.sections();
    double above = top() - captionHeight;
    for (int i = 0; i < sections.size(); i++) {
      Section section = sections.get(i);
      double left = scale.edge(section.first());
      double right = scale.edge(section.end());
      if (i % 2 == 0) {
        sheet.fill(left, above, right - left, bottom() - above, 0, sheet.theme().stripe());
      }
      boolean beginsHere = section.first() >= chart.first();
      figures.draw(
          section,
          new Place(left, right, above, captionHeight),
          beginsHere ? new Place(left, right, bottom(), captionHeight) : null);
    }
    drawRules(sheet, scale.edge(chart.first()), scale.edge(chart.end()));
  }

  private void drawRules(Sheet sheet, double left, double right) {
    sheet.fill(left, Math.floor(top()), right - left, 1, 0, sheet.theme().rule());
    for (Row row : rows) {
      sheet.fill(left, Math.floor(row.bottom()), right - left, 1, 0, sheet.theme().rule());
    }
  }

  void drawBoxes() {
    chart.bars().forEach(bar -> figures.draw(bar, placeOf(bar)));
    for (Row row : rows) {
      chart.trips().stream()
          .filter(trip -> trip.thread() == row.thread())
          .forEach(trip -> figures.draw(trip, placeOf(trip, row, 1.5)));
    }
  }
}
