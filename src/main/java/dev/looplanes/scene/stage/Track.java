package dev.looplanes.scene.stage;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.layout.Arrangement;
import dev.looplanes.scene.stage.state.LoopStatus;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loop's closed track. It runs clockwise, from the middle of its left side. */
public final class Track {
  public static final double THICKNESS = 8;

  private static final double BEND = 56;
  private static final double CHEVRON = 14;
  private static final double PROBE = 2;

  /** The marker overlaps the edge of its stop by a little. */
  private static final double MARKER_LEAD = 5;

  private record Passage(double entry, double exit) {}

  /** Twice round, so that any stretch of it is in one piece. */
  private final Polyline twice;

  private final double length;
  private final Map<Zone, Passage> stops = new LinkedHashMap<>();

  Track(Arrangement.Plan plan) {
    Rect r = plan.track();
    Point start = new Point(r.left(), r.middle());
    // With a side more at each end, so that all four corners are rounded.
    Polyline open =
        new Polyline(
                List.of(
                    new Point(r.left(), r.bottom()),
                    r.corner(),
                    new Point(r.right(), r.top()),
                    new Point(r.right(), r.bottom()),
                    new Point(r.left(), r.bottom()),
                    r.corner()))
            .rounded(BEND);
    List<Point> lap = new ArrayList<>(List.of(start));
    lap.addAll(open.points().subList(1, open.points().size() - 1));
    lap.add(start);
    length = new Polyline(lap).length();
    twice = new Polyline(Stream.concat(lap.stream(), lap.stream()).toList());
    for (double position = 0; position < length; position += PROBE) {
      Point point = twice.at(position);
      Passage here = new Passage(position, position);
      plan.zones()
          .forEach(
              (zone, place) -> {
                if (zone.role() == Lane.Role.PHASE && place.contains(point)) {
                  stops.merge(zone, here, (first, last) -> new Passage(first.entry, last.exit));
                }
              });
    }
  }

  /** Where the marker stands: at the way into a stop, or else at the start. */
  private double positionOf(@Nullable Zone stop) {
    Passage passage = stops.get(stop);
    return passage == null ? 0 : passage.entry - MARKER_LEAD;
  }

  Point markerAt(@Nullable Zone stop) {
    return twice.at(positionOf(stop));
  }

  /** The way that the marker has just come. */
  Polyline trail(LoopStatus loop) {
    return twice.between(positionOf(loop.cameFrom()), endOfTrail(loop));
  }

  private double endOfTrail(LoopStatus loop) {
    double to = positionOf(loop.stop());
    return to > positionOf(loop.cameFrom()) ? to : to + length;
  }

  void draw(Sheet sheet, LoopStatus loop) {
    Palette palette = sheet.palette();
    Colour ofTheStop = loop.stop() == null ? palette.muted() : palette.of(loop.stop().lane());
    sheet.add(
        new Shape.Line(
            twice.between(0, length).points(),
            palette.page().towards(palette.muted(), 0.3),
            THICKNESS,
            Shape.ALWAYS));
    if (loop.hasMoved()) {
      sheet.add(
          new Shape.Line(
              trail(loop).points(),
              palette.page().towards(ofTheStop, 0.65),
              THICKNESS,
              Shape.ALWAYS));
    }
    List<Passage> passages = List.copyOf(stops.values());
    for (int i = 0; i < passages.size(); i++) {
      double next =
          i + 1 < passages.size() ? passages.get(i + 1).entry : passages.get(0).entry + length;
      double from = passages.get(i).exit;
      double middle = (from + next) / 2;
      if (loop.stop() == null && Math.abs(middle - length) < CHEVRON) {
        // The marker is there.
        continue;
      }
      boolean isPassed =
          loop.hasMoved()
              && DoubleStream.of(middle, middle + length)
                  .anyMatch(at -> at > positionOf(loop.cameFrom()) && at < endOfTrail(loop));
      sheet.add(
          new Shape.Polygon(
              chevronAt(middle), isPassed ? ofTheStop : palette.muted(), Shape.ALWAYS));
    }
  }

  /** Notched, since a plain triangle points three ways. */
  private List<Point> chevronAt(double position) {
    List<Point> head = twice.arrowhead(position + CHEVRON / 2, CHEVRON, 2 * THICKNESS + 2);
    Point notch = head.get(1).towards(head.get(2), 0.5).towards(head.get(0), 0.35);
    return List.of(head.get(0), head.get(1), notch, head.get(2));
  }
}
