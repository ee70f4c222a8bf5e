package dev.looplanes.timeline;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The timeline of a picture, wrapped into bands as text is into lines. */
final class Bands {
  /** The bands that a picture has room for. Beyond that, the middle of a run is left out. */
  static final int MOST = 16;

  private static final double GUTTER = 124;
  private static final double CAPTION = 26;
  private static final double BOX = 40;
  private static final double POOL_BOX = 22;
  private static final double EMPTY_ROW = 26;
  private static final double INSET = 6;
  private static final double BETWEEN = 14;
  private static final double FLAG = 22;
  private static final int MOST_THREADS = 8;

  private static final double LEFT = Furniture.LEFT;
  private static final double ROOM = Furniture.RIGHT - LEFT - GUTTER;

  /** A band is filled to this share of its width, which leaves room to repeat a title. */
  private static final double FILL = 0.97;

  private final Sheet sheet;
  private final Trace trace;
  private final Chart whole;
  private final Figures figures;
  private final Mark mark;
  private final int most;

  Bands(Sheet sheet, Trace trace, Mark mark, int most) {
    this.sheet = sheet;
    this.trace = trace;
    this.whole = Chart.of(trace, sheet.narrator());
    this.figures = Figures.detailed(sheet, 14, whole);
    this.mark = mark;
    this.most = most;
  }

  /** Gives the y at which they end. */
  double draw(double top) {
    if (whole.bars().isEmpty()) {
      return top;
    }
    List<Integer> cuts = cuts(Scale.of(whole, figures));
    int count = cuts.size() - 1;
    List<Lane> lanes = Layout.lanesOf(trace, whole.usedLanes());
    if (count > 1 || most < MOST) {
      lanes = lanes.stream().filter(whole.usedLanes()::contains).toList();
    }
    double y = top;
    BitSet shown = shownAmong(cuts);
    int drawn = 0;
    for (int i : shown.stream().toArray()) {
      if (i > drawn) {
        y = drawOmission(whole.part(cuts.get(drawn), cuts.get(i)), y);
      }
      y = drawBand(whole.part(cuts.get(i), cuts.get(i + 1)), lanes, y) + BETWEEN;
      drawn = i + 1;
    }
    return whole.usedThreads() > MOST_THREADS
        ? note(sheet.words().text("picture.more-threads", MOST_THREADS, whole.usedThreads()), y)
        : y;
  }

  /** The last two bands, any that is marked, and as many from the start as there is room for. */
  private BitSet shownAmong(List<Integer> cuts) {
    int count = cuts.size() - 1;
    BitSet shown = new BitSet();
    shown.set(Math.max(0, count - 2), count);
    for (int step : mark.steps()) {
      int found = Collections.binarySearch(cuts, step);
      shown.set(found >= 0 ? found : -found - 2);
    }
    for (int i = 0; i < count && shown.cardinality() < most; i++) {
      shown.set(i);
    }
    return shown;
  }

  /** The steps at which bands begin, then the end: as few bands as can be, and about even. */
  private List<Integer> cuts(Scale scale) {
    if (scale.width() <= ROOM) {
      return List.of(0, whole.end());
    }
    List<Integer> fewest = cuts(scale, ROOM * FILL);
    double even = fewest.size() > most + 1 ? ROOM : scale.width() / (fewest.size() - 1);
    for (double width = even; width < ROOM * FILL; width += 20) {
      List<Integer> narrower = cuts(scale, width);
      if (narrower.size() == fewest.size()) {
        return narrower;
      }
    }
    return fewest;
  }

  private List<Integer> cuts(Scale scale, double width) {
    TreeSet<Integer> sections = new TreeSet<>();
    whole.sections().forEach(section -> sections.add(section.first()));
    BitSet insideBar = new BitSet();
    whole.bars().forEach(bar -> insideBar.set(bar.first() + 1, bar.end()));
    List<Integer> cuts = new ArrayList<>(List.of(0));
    int from = 0;
    while (scale.edge(whole.end()) - scale.edge(from) > width) {
      int latest = insideBar.previousClearBit(scale.stepAt(scale.edge(from) + width));
      // Between iterations if that wastes little.
      Integer section = sections.floor(latest);
      boolean isNear = section != null && scale.edge(section) - scale.edge(from) > 0.7 * width;
      from = Math.max(isNear ? requireNonNull(section) : latest, insideBar.nextClearBit(from + 1));
      if (from >= whole.end()) {
        break;
      }
      cuts.add(from);
    }
    cuts.add(whole.end());
    return cuts;
  }

  private double drawBand(Chart chart, List<Lane> lanes, double top) {
    Arrows arrows = new Arrows(chart);
    Set<Lane> used = chart.usedLanes();
    List<Row> rows = new ArrayList<>();
    double y = top + CAPTION;
    for (Lane lane : lanes) {
      int tracks = arrows.tracksIn(lane);
      double boxTop = y + INSET + (tracks == 0 ? 0 : 3 + tracks * Arrows.TRACK);
      Row row =
          used.contains(lane)
              ? new Row(lane, 0, y, boxTop + BOX + INSET, boxTop, BOX)
              : new Row(lane, 0, y, y + EMPTY_ROW, y, EMPTY_ROW);
      rows.add(row);
      y = row.bottom();
    }
    for (int thread = 1; thread <= Math.min(chart.usedThreads(), MOST_THREADS); thread++) {
      rows.add(new Row(null, thread, y, y + POOL_BOX + 9, y + 5, POOL_BOX));
      y += POOL_BOX + 9;
    }
    Band band =
        new Band(chart, Scale.of(chart, figures).fitted(LEFT + GUTTER, ROOM), rows, figures);
    band.drawNames(sheet, LEFT, LEFT + GUTTER);
    band.drawGround(sheet, CAPTION);
    for (MarkedColumn column : MarkedColumn.of(mark, band)) {
      column.draw(sheet, band);
      column.drawFlag(sheet, band, mark.label(), Layout.CAPTION, FLAG);
    }
    arrows.draw(sheet, band);
    band.drawBoxes();
    return y + CAPTION;
  }

  private double drawOmission(Chart omitted, double top) {
    int steps = omitted.end() - omitted.first();
    return note(sheet.words().text("picture.omitted-steps", steps), top);
  }

  private double note(String text, double top) {
    Point at = new Point(LEFT + GUTTER, top + CAPTION / 2);
    sheet.write(text, Layout.CAPTION, sheet.theme().muted(), at, ROOM);
    return top + CAPTION + BETWEEN;
  }
}
