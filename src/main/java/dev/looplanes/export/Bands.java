package dev.looplanes.export;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.Arrows;
import dev.looplanes.scene.timeline.Band;
import dev.looplanes.scene.timeline.BandBreaks;
import dev.looplanes.scene.timeline.BarPainter;
import dev.looplanes.scene.timeline.Chart;
import dev.looplanes.scene.timeline.MarkedColumn;
import dev.looplanes.scene.timeline.Row;
import dev.looplanes.scene.timeline.StepScale;
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The timeline of a picture, in bands. */
final class Bands {
  private static final double CAPTION = 22;
  private static final double BOX = 27;
  private static final double BOX_WITH_NOTE = 40;
  private static final double POOL_BOX = 21;
  private static final double EMPTY_ROW = 22;
  private static final double INSET = 4;

  private final Sheet sheet;
  private final ShownRun run;
  private final Chart shown;
  private final BarPainter painter;
  private final int mostThreads;
  private final Arrows arrows;
  private final BandBreaks breaks;
  private final double gutter;

  Bands(Sheet sheet, ShownRun run, BarPainter painter, int mostThreads) {
    this.sheet = sheet;
    this.run = run;
    this.shown = run.chart();
    this.painter = painter;
    this.mostThreads = mostThreads;
    this.arrows = Arrows.of(run.whole());
    this.breaks = new BandBreaks(shown, painter);
    Stream<String> pool =
        shown.usedThreads() == 0
            ? Stream.empty()
            : Stream.of(
                sheet.words().text("chart.pool"), sheet.words().text("chart.thread", mostThreads));
    this.gutter =
        16
            + Stream.concat(allLanes().stream().map(sheet.narrator()::laneName), pool)
                .mapToDouble(name -> sheet.type().width(name, painter.laneStyle()))
                .max()
                .orElse(0);
  }

  /** None if no callback runs. */
  List<Chart> lines(double width) {
    return shown.bars().isEmpty() ? List.of() : breaks.within(width - gutter);
  }

  List<Lane> allLanes() {
    return Chart.lanesOf(run.trace(), shown.usedLanes());
  }

  List<Lane> usedLanes() {
    return lanesOf(shown);
  }

  /** Those that hold a box of the band, or an arrow that leaves it for a later one. */
  List<Lane> lanesOf(Chart band) {
    Set<Lane> used = new HashSet<>(band.usedLanes());
    used.addAll(arrows.within(band).lanesEntered());
    // A band with nothing in it still needs a row to stand on.
    return used.isEmpty()
        ? allLanes().subList(0, 1)
        : allLanes().stream().filter(used::contains).toList();
  }

  /** Says what of the run is not there, if anything. */
  Part preface() {
    Phrases words = sheet.words();
    List<String> remarks = new ArrayList<>();
    if (!run.isWhole()) {
      remarks.add(words.text("picture.steps", run.first() + 1, run.end(), run.whole().end()));
      if (shown.bars().isEmpty()) {
        remarks.add(words.text("picture.no-callbacks"));
      }
    }
    if (shown.usedThreads() > mostThreads) {
      remarks.add(words.text("picture.more-threads", mostThreads, shown.usedThreads()));
    }
    return remarks.isEmpty() ? Part.NOTHING : new Panels(sheet).note(String.join(" ", remarks));
  }

  int rowsOf(Chart chart, List<Lane> lanes) {
    return lanes.size() + Math.min(chart.usedThreads(), mostThreads);
  }

  /** Each row is higher by the air than it has to be. */
  Part band(Chart chart, List<Lane> lanes, double air) {
    return place -> {
      Arrows crossing = arrows.within(chart);
      double left = place.left() + gutter;
      Band band =
          new Band(
              chart,
              StepScale.of(chart, painter).fitted(left, place.right() - left),
              rows(chart, lanes, crossing, place.top() + CAPTION, air),
              painter);
      band.drawNames(sheet, place.left(), left);
      band.drawGround(sheet, CAPTION);
      for (MarkedColumn column : MarkedColumn.of(run.mark(), band)) {
        column.draw(sheet, band);
        column.drawFlag(sheet, band, run.mark().label(), PageLayout.CAPTION, CAPTION);
      }
      crossing.draw(sheet, band);
      band.drawBoxes();
      return band.bottom() + CAPTION;
    };
  }

  private List<Row> rows(Chart chart, List<Lane> lanes, Arrows crossing, double top, double air) {
    List<Row> rows = new ArrayList<>();
    double y = top;
    for (Lane lane : lanes) {
      double box =
          chart.bars().stream()
              .filter(bar -> bar.lane() == lane)
              .mapToDouble(bar -> painter.hasNote(bar) ? BOX_WITH_NOTE : BOX)
              .max()
              .orElse(EMPTY_ROW - 2 * INSET);
      int tracks = crossing.tracksIn(lane);
      double above = tracks == 0 ? 0 : 4 + tracks * Arrows.TRACK;
      Row row = row(lane, 0, y, above, box, air);
      rows.add(row);
      y = row.bottom();
    }
    for (int thread = 1; thread <= Math.min(chart.usedThreads(), mostThreads); thread++) {
      Row row = row(null, thread, y, 0, POOL_BOX, air);
      rows.add(row);
      y = row.bottom();
    }
    return rows;
  }

  /** A third of the air goes into the boxes. */
  private static Row row(
      @Nullable Lane lane, int thread, double top, double above, double box, double air) {
    double inset = INSET + air / 3;
    double boxTop = top + above + inset;
    return new Row(lane, thread, top, boxTop + box + air / 3 + inset, boxTop, box + air / 3);
  }
}
