package dev.looplanes.timeline;

import dev.looplanes.timeline.Figures.Place;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Who scheduled whom, within one band. A callback has its column to itself, so an arrow can leave
 * it upwards or downwards freely. It then goes along its target's lane: straight if that is clear,
 * or else on a track above the boxes. So no arrow crosses a box.
 */
final class Arrows {
  static final double TRACK = 6;

  /** An arrow that finds no track is left out. Its target still names its source. */
  private static final int MOST_TRACKS = 4;

  private static final int STRAIGHT = -1;
  private static final double HEAD = 7;
  private static final double THICKNESS = 1.3;

  private record Route(Bar source, Bar target, int track) {}

  private final List<Route> routes = new ArrayList<>();

  Arrows(Chart chart) {
    Map<Long, Bar> sources = new HashMap<>();
    Map<Lane, Bar> latest = new EnumMap<>(Lane.class);
    for (Bar bar : chart.bars()) {
      Task task = bar.task();
      Bar before = latest.put(bar.lane(), bar);
      if (task != null) {
        Bar source = sources.get(task.scheduledBy());
        if (source != null) {
          route(source, bar, before == null || before.first() <= source.first());
        }
        sources.put(task.id(), bar);
      }
    }
  }

  private void route(Bar source, Bar target, boolean laneIsClear) {
    if (laneIsClear) {
      routes.add(new Route(source, target, STRAIGHT));
      return;
    }
    IntStream.range(0, MOST_TRACKS)
        .filter(track -> routes.stream().noneMatch(other -> blocks(other, track, source, target)))
        .findFirst()
        .ifPresent(track -> routes.add(new Route(source, target, track)));
  }

  /** Arrows from one source share a track. */
  private static boolean blocks(Route other, int track, Bar source, Bar target) {
    return other.track == track
        && other.target.lane() == target.lane()
        && other.source.first() != source.first()
        && other.target.first() > source.first();
  }

  int tracksIn(Lane lane) {
    return routes.stream()
        .filter(route -> route.target.lane() == lane)
        .mapToInt(route -> route.track + 1)
        .max()
        .orElse(0);
  }

  void draw(Sheet sheet, Band band) {
    for (Route route : routes) {
      Theme theme = sheet.theme();
      Colour colour = theme.page().towards(theme.of(route.source.lane()), 0.7);
      Place from = band.placeOf(route.source);
      Place to = band.placeOf(route.target);
      double x = Math.max(from.left() + 4, from.right() - 12 - TRACK * nearerLanes(route, band));
      Point start = new Point(x, to.top() > from.top() ? from.top() + from.height() : from.top());
      List<Point> shaft;
      List<Point> head;
      if (route.track == STRAIGHT) {
        double y = to.middle();
        double base = to.left() - HEAD - 1;
        shaft =
            route.source.lane() == route.target.lane()
                ? List.of(new Point(from.right(), y), new Point(base, y))
                : List.of(start, new Point(x, y), new Point(base, y));
        head = List.of(new Point(base + HEAD, y), new Point(base, y - 4), new Point(base, y + 4));
      } else {
        double drop = to.left() + 13;
        double base = to.top() - HEAD;
        double y = base - 3 - TRACK * route.track;
        shaft = List.of(start, new Point(x, y), new Point(drop, y), new Point(drop, base));
        head =
            List.of(
                new Point(drop, base + HEAD - 0.5),
                new Point(drop - 4, base),
                new Point(drop + 4, base));
      }
      Shape.Line line = new Shape.Line(shaft, colour, THICKNESS, route.target.first());
      sheet.add(new Shape.Arrow(line, head));
    }
  }

  /** The arrow to the farthest lane leaves leftmost, so that a source's arrows do not cross. */
  private long nearerLanes(Route route, Band band) {
    double from = band.rowOf(route.source.lane()).top();
    double distance = band.rowOf(route.target.lane()).top() - from;
    return routes.stream()
        .filter(other -> other.source.first() == route.source.first())
        .map(other -> band.rowOf(other.target.lane()).top() - from)
        .filter(other -> (other > 0) == (distance > 0) && Math.abs(other) < Math.abs(distance))
        .distinct()
        .count();
  }
}
