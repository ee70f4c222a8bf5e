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
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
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

  /** A long run is broken this many boxes at a time, as breaking takes more than linear time. */
  private static final int BARS_AT_A_TIME = 400;

  private final Sheet sheet;
  private final ShownRun run;
  private final Chart shown;
  private final BarPainter painter;
  private final int mostThreads;
  private final Arrows arrows;

  /** Those that share its columns and lanes, itself among them. */
  private final List<Bands> peers;

  private final double widthOfNames;
  private final Set<Lane> lanesInUse;
  private final Map<Lane, RowSize> largestRows = new EnumMap<>(Lane.class);

  /** The heights of a lane's tracks for arrows, and of its boxes. */
  private record RowSize(double above, double box) {
    RowSize including(RowSize other) {
      return new RowSize(Math.max(above, other.above), Math.max(box, other.box));
    }
  }

  private Bands(Sheet sheet, ShownRun run, BarPainter painter, int mostThreads, List<Bands> peers) {
    this.sheet = sheet;
    this.run = run;
    this.shown = run.chart();
    this.painter = painter;
    this.mostThreads = mostThreads;
    this.peers = peers;
    this.arrows = Arrows.of(run.whole());
    Stream<String> pool =
        shown.usedThreads() == 0
            ? Stream.empty()
            : Stream.of(
                sheet.words().text("chart.pool"), sheet.words().text("chart.thread", mostThreads));
    this.widthOfNames =
        Stream.concat(allLanes().stream().map(sheet.narrator()::laneName), pool)
            .mapToDouble(name -> sheet.type().width(name, painter.laneStyle()))
            .max()
            .orElse(0);
    this.lanesInUse = Set.copyOf(lanesOf(shown));
    Arrows crossing = arrows.within(shown);
    lanesInUse.forEach(lane -> largestRows.put(lane, sizeOf(lane, shown, crossing)));
  }

  /** One for each run. */
  static List<Bands> of(
      Sheet sheet, List<ShownRun> runs, Function<ShownRun, BarPainter> painter, int mostThreads) {
    List<Bands> all = new ArrayList<>();
    runs.forEach(run -> all.add(new Bands(sheet, run, painter.apply(run), mostThreads, all)));
    return all;
  }

  ShownRun run() {
    return run;
  }

  private double gutter() {
    return 16 + peers.stream().mapToDouble(peer -> peer.widthOfNames).max().orElseThrow();
  }

  /** None if no callback runs. */
  List<Chart> lines(double width) {
    List<Chart> lines = new ArrayList<>();
    for (Chart rest = shown; !rest.bars().isEmpty(); ) {
      boolean isLast = rest.bars().size() <= BARS_AT_A_TIME + 1;
      Chart part = isLast ? rest : rest.part(rest.first(), rest.bars().get(BARS_AT_A_TIME).end());
      List<Chart> broken = new BandBreaks(part, painter).within(width - gutter());
      if (isLast || part.end() == rest.end()) {
        lines.addAll(broken);
        break;
      }
      // The last band is not full, and is broken again with what follows.
      lines.addAll(broken.subList(0, Math.max(1, broken.size() - 1)));
      rest = rest.part(lines.get(lines.size() - 1).end(), rest.end());
    }
    return lines;
  }

  List<Lane> allLanes() {
    return Chart.lanesOf(run.trace(), shown.usedLanes());
  }

  /** Those of its runtime that it or a peer uses. */
  List<Lane> usedLanes() {
    return run.trace().lanes().stream()
        .filter(lane -> peers.stream().anyMatch(peer -> peer.lanesInUse.contains(lane)))
        .toList();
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
      remarks.add(run.extent(words));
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

  /** Each row is higher by the air than its own boxes and arrows need. */
  Part band(Chart chart, List<Lane> lanes, double air) {
    return band(chart, chart, top -> rows(chart, lanes, top, air));
  }

  double heightOf(Chart chart, List<Lane> lanes, double air) {
    return heightOf(rows(chart, lanes, CAPTION, air));
  }

  /** With the same rows as every other band of it and its peers. */
  Part uniformBand(Chart chart, double air) {
    return band(chart, busiest(), top -> uniformRows(top, air));
  }

  double uniformHeight(double air) {
    return heightOf(uniformRows(CAPTION, air));
  }

  private static double heightOf(List<Row> rows) {
    return rows.get(rows.size() - 1).bottom() + CAPTION;
  }

  /** The threads have the names that they have in the second chart. */
  private Part band(Chart chart, Chart named, DoubleFunction<List<Row>> rowsFrom) {
    return place -> {
      double left = place.left() + gutter();
      StepScale scale = StepScale.of(chart, painter).fitted(left, place.right() - left);
      List<Row> rows = rowsFrom.apply(place.top() + CAPTION);
      new Band(named, scale, rows, painter).drawNames(sheet, place.left(), left);
      Band band = new Band(chart, scale, rows, painter);
      band.drawGround(sheet, CAPTION);
      for (MarkedColumn column : MarkedColumn.of(run.mark(), band)) {
        column.draw(sheet, band);
        column.drawFlag(sheet, band, run.mark().label(), PageLayout.CAPTION, CAPTION);
      }
      arrows.within(chart).draw(sheet, band);
      band.drawBoxes();
      return band.bottom() + CAPTION;
    };
  }

  /** The chart with the most pool threads, among the peers that run where it does. */
  private Chart busiest() {
    return peers.stream()
        .filter(peer -> peer.run.trace().lanes().equals(run.trace().lanes()))
        .map(peer -> peer.shown)
        .max(Comparator.comparingInt(Chart::usedThreads))
        .orElseThrow();
  }

  private List<Row> uniformRows(double top, double air) {
    Function<Lane, RowSize> largest =
        lane ->
            peers.stream()
                .flatMap(peer -> Stream.ofNullable(peer.largestRows.get(lane)))
                .reduce(RowSize::including)
                .orElseThrow();
    return rows(usedLanes(), largest, busiest().usedThreads(), top, air);
  }

  private List<Row> rows(Chart chart, List<Lane> lanes, double top, double air) {
    Arrows crossing = arrows.within(chart);
    return rows(lanes, lane -> sizeOf(lane, chart, crossing), chart.usedThreads(), top, air);
  }

  private RowSize sizeOf(Lane lane, Chart chart, Arrows crossing) {
    int tracks = crossing.tracksIn(lane);
    return new RowSize(
        tracks == 0 ? 0 : 4 + tracks * Arrows.TRACK,
        chart.bars().stream()
            .filter(bar -> bar.lane() == lane)
            .mapToDouble(bar -> painter.hasNote(bar) ? BOX_WITH_NOTE : BOX)
            .max()
            .orElse(EMPTY_ROW - 2 * INSET));
  }

  private List<Row> rows(
      List<Lane> lanes, Function<Lane, RowSize> sizes, int threads, double top, double air) {
    List<Row> rows = new ArrayList<>();
    double y = top;
    for (Lane lane : lanes) {
      RowSize size = sizes.apply(lane);
      Row row = row(lane, 0, y, size.above, size.box, air);
      rows.add(row);
      y = row.bottom();
    }
    for (int thread = 1; thread <= Math.min(threads, mostThreads); thread++) {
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
