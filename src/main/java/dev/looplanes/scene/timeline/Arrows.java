package dev.looplanes.scene.timeline;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Who scheduled whom. A callback has its column to itself, so an arrow can leave it upwards or
 * downwards freely. It then goes along its target's lane: straight if that is clear, or else on a
 * track above the boxes. So no arrow crosses a box. At the end of a band it wraps, and goes on
 * along the same track of the next.
 */
public final class Arrows {
  public static final double TRACK = 6;

  /** An arrow that finds no track is left out. */
  private static final int MOST_TRACKS = 4;

  private static final int STRAIGHT = -1;
  private static final double HEAD = 7;
  private static final double THICKNESS = 1.4;

  private record Route(Bar source, Bar target, int track) implements StepRange {
    @Override
    public int first() {
      return source.first();
    }

    @Override
    public int end() {
      return target.end();
    }

    Lane lane() {
      return target.lane();
    }
  }

  private final List<Route> routes;
  private final Chart chart;

  private Arrows(List<Route> routes, Chart chart) {
    this.routes = routes;
    this.chart = chart;
  }

  public static Arrows of(Chart whole) {
    List<Route> routes = new ArrayList<>();
    Map<Long, Bar> sources = new HashMap<>();
    Map<Lane, Bar> latest = new EnumMap<>(Lane.class);
    Map<Lane, List<Route>> tracks = new EnumMap<>(Lane.class);
    for (Bar bar : whole.bars()) {
      Task task = bar.task();
      Bar before = latest.put(bar.lane(), bar);
      if (task == null) {
        continue;
      }
      Bar source = sources.get(task.scheduledBy());
      if (source != null && (before == null || before.first() <= source.first())) {
        routes.add(new Route(source, bar, STRAIGHT));
      } else if (source != null) {
        onATrack(source, bar, tracks.computeIfAbsent(bar.lane(), lane -> new ArrayList<>()))
            .ifPresent(routes::add);
      }
      sources.put(task.id(), bar);
    }
    return new Arrows(routes, whole);
  }

  /** Takes the lowest free track, given the last route of each. One source's arrows share one. */
  private static Optional<Route> onATrack(Bar source, Bar target, List<Route> tracks) {
    int track = 0;
    while (track < tracks.size()
        && tracks.get(track).first() != source.first()
        && tracks.get(track).target.first() > source.first()) {
      track++;
    }
    if (track == MOST_TRACKS) {
      return Optional.empty();
    }
    Route route = new Route(source, target, track);
    if (track == tracks.size()) {
      tracks.add(route);
    } else {
      tracks.set(track, route);
    }
    return Optional.of(route);
  }

  /** Those that touch a band. Of those that leave it together, one stands for all. */
  public Arrows within(Chart band) {
    Set<List<?>> leaving = new HashSet<>();
    return new Arrows(
        routes.stream()
            .filter(route -> route.overlaps(band.first(), band.end()))
            .filter(
                route ->
                    route.end() <= band.end() || leaving.add(List.of(route.lane(), route.track)))
            .toList(),
        band);
  }

  /** The lanes along which the arrows that start here go. */
  public List<Lane> lanesEntered() {
    return routes.stream().filter(this::startsHere).map(Route::lane).toList();
  }

  private boolean startsHere(Route route) {
    return route.first() >= chart.first();
  }

  public int tracksIn(Lane lane) {
    return routes.stream()
        .filter(route -> route.lane() == lane)
        .mapToInt(route -> route.track + 1)
        .max()
        .orElse(0);
  }

  public void draw(Sheet sheet, Band band) {
    Palette palette = sheet.palette();
    for (Route route : drawableIn(band)) {
      Row row = band.rowOf(route.lane());
      double y =
          route.track == STRAIGHT ? row.middle() : row.boxTop() - HEAD - 3 - TRACK * route.track;
      List<Point> shaft = new ArrayList<>(start(route, band, y));
      List<Point> head = List.of();
      if (route.end() > chart.end()) {
        shaft.add(new Point(band.scale().edge(chart.end()), y));
      } else if (route.track == STRAIGHT) {
        double base = band.placeOf(route.target).left() - HEAD - 1;
        shaft.add(new Point(base, y));
        head = List.of(new Point(base + HEAD, y), new Point(base, y - 4), new Point(base, y + 4));
      } else {
        double drop = band.placeOf(route.target).left() + 13;
        double base = row.boxTop() - HEAD;
        shaft.addAll(List.of(new Point(drop, y), new Point(drop, base)));
        head =
            List.of(
                new Point(drop, base + HEAD - 0.5),
                new Point(drop - 4, base),
                new Point(drop + 4, base));
      }
      Colour colour = palette.page().towards(palette.of(route.source.lane()), 0.75);
      Shape.Line line = new Shape.Line(shaft, colour, THICKNESS, route.target.first());
      sheet.add(head.isEmpty() ? line : new Shape.Arrow(line, head));
    }
  }

  /** A band has no row for a lane that an arrow only passes through. */
  private List<Route> drawableIn(Band band) {
    return routes.stream()
        .filter(route -> band.rows().stream().anyMatch(row -> row.lane() == route.lane()))
        .toList();
  }

  /** The way from its source, or from the band's edge, to the height at which it goes along. */
  private List<Point> start(Route route, Band band, double y) {
    if (!startsHere(route)) {
      return List.of(new Point(band.scale().edge(chart.first()), y));
    }
    Rect from = band.placeOf(route.source);
    if (route.track == STRAIGHT && route.source.lane() == route.lane()) {
      return List.of(new Point(from.right(), y));
    }
    double x = Math.max(from.left() + 4, from.right() - 12 - TRACK * nearerLanes(route, band));
    return List.of(new Point(x, y > from.top() ? from.bottom() : from.top()), new Point(x, y));
  }

  /** The arrow to the farthest lane leaves leftmost, so that a source's arrows do not cross. */
  private long nearerLanes(Route route, Band band) {
    double from = band.rowOf(route.source.lane()).top();
    double distance = band.rowOf(route.lane()).top() - from;
    return drawableIn(band).stream()
        .filter(other -> other.first() == route.first())
        .map(other -> band.rowOf(other.lane()).top() - from)
        .filter(other -> (other > 0) == (distance > 0) && Math.abs(other) < Math.abs(distance))
        .distinct()
        .count();
  }
}
