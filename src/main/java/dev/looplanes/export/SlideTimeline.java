package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.BarPainter;
import dev.looplanes.scene.timeline.Chart;
import dev.looplanes.trace.Lane;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A whole timeline on one slide: only the lanes in use, and the others if room is left over. */
final class SlideTimeline implements Diagram {
  /** The air of a row on a crowded slide. */
  static final double TIGHT = -5;

  private static final int MOST_THREADS = 4;
  private static final double MOST_AIR = 30;

  private final Sheet sheet;
  private final Bands bands;
  private final Map<Double, List<Chart>> linesByWidth = new HashMap<>();

  /** The least air of a row: below 0, rows are lower than is comfortable. */
  private final double leastAir;

  SlideTimeline(Sheet sheet, Bands bands, double leastAir) {
    this.sheet = sheet;
    this.bands = bands;
    this.leastAir = leastAir;
  }

  /** The bands of each run, as a slide has them. */
  static List<Bands> bandsOf(Subject subject, Sheet sheet) {
    return Bands.of(sheet, subject.runs(), run -> BarPainter.brief(sheet), MOST_THREADS);
  }

  private List<Chart> lines(double width) {
    return linesByWidth.computeIfAbsent(Math.floor(width + 0.01), bands::lines);
  }

  @Override
  public int wraps(double width) {
    return Math.max(0, lines(width).size() - 1);
  }

  @Override
  public double draw(Rect place) {
    List<Chart> lines = lines(place.width());
    Function<Chart, List<Lane>> lanes = bands::lanesOf;
    if (place.height() == 0) {
      return stack(lines, lanes, leastAir).draw(place);
    }
    Function<Chart, List<Lane>> all = line -> bands.allLanes();
    boolean hasRoomForAll =
        lines.size() == 1 && sheet.heightOf(stack(lines, all, 4), place.width()) <= place.height();
    return spread(lines, hasRoomForAll ? all : lanes, place);
  }

  private double spread(List<Chart> lines, Function<Chart, List<Lane>> lanes, Rect place) {
    double spare = place.height() - sheet.heightOf(stack(lines, lanes, leastAir), place.width());
    int rows = lines.stream().mapToInt(line -> bands.rowsOf(line, lanes.apply(line))).sum();
    double air = Math.min(MOST_AIR, leastAir + Math.max(0, spare / Math.max(1, rows)));
    return stack(lines, lanes, air).draw(place);
  }

  private Part stack(List<Chart> lines, Function<Chart, List<Lane>> lanes, double air) {
    Stream<Part> drawn = lines.stream().map(line -> bands.band(line, lanes.apply(line), air));
    return new Grid(sheet).stack(Stream.concat(Stream.of(bands.preface()), drawn).toList());
  }
}
