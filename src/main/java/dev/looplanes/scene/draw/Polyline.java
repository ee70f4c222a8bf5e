package dev.looplanes.scene.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A way along straight pieces. A position on it is the distance from its start. */
public record Polyline(List<Point> points) {
  private static final int PIECES_OF_A_CORNER = 12;

  public double length() {
    double length = 0;
    for (int i = 1; i < points.size(); i++) {
      length += points.get(i - 1).distanceTo(points.get(i));
    }
    return length;
  }

  /** The nearer end, for a position beyond one. */
  public Point at(double position) {
    double left = Math.max(0, position);
    for (int i = 1; i < points.size(); i++) {
      double piece = points.get(i - 1).distanceTo(points.get(i));
      if (left < piece) {
        return points.get(i - 1).towards(points.get(i), left / piece);
      }
      left -= piece;
    }
    return points.get(points.size() - 1);
  }

  public Polyline between(double from, double to) {
    List<Point> part = new ArrayList<>(List.of(at(from)));
    double position = 0;
    for (int i = 1; i < points.size(); i++) {
      position += points.get(i - 1).distanceTo(points.get(i));
      if (position > from && position < to) {
        part.add(points.get(i));
      }
    }
    part.add(at(to));
    return new Polyline(part);
  }

  /** With each corner cut by a curve that begins at most this far from it. */
  public Polyline rounded(double radius) {
    List<Point> curved = new ArrayList<>(List.of(points.get(0)));
    for (int i = 1; i < points.size() - 1; i++) {
      Point corner = points.get(i);
      Point before = points.get(i - 1);
      Point after = points.get(i + 1);
      double reach =
          Math.min(radius, Math.min(corner.distanceTo(before), corner.distanceTo(after)) / 2);
      if (reach > 0) {
        Point start = corner.towards(before, reach / corner.distanceTo(before));
        Point end = corner.towards(after, reach / corner.distanceTo(after));
        for (int piece = 0; piece <= PIECES_OF_A_CORNER; piece++) {
          double share = (double) piece / PIECES_OF_A_CORNER;
          curved.add(start.towards(corner, share).towards(corner.towards(end, share), share));
        }
      }
    }
    curved.add(points.get(points.size() - 1));
    return new Polyline(curved);
  }

  /**
   * The triangle that points along it, with its tip at the position and first among its corners.
   */
  public List<Point> arrowhead(double position, double length, double width) {
    Point tip = at(position);
    Point base = at(position - length);
    double across = width / 2 / Math.max(base.distanceTo(tip), 1e-6);
    double dx = (tip.y() - base.y()) * across;
    double dy = (base.x() - tip.x()) * across;
    return List.of(
        tip, new Point(base.x() + dx, base.y() + dy), new Point(base.x() - dx, base.y() - dy));
  }

  public Polyline scaled(double zoom) {
    return new Polyline(points.stream().map(point -> point.scaled(zoom)).toList());
  }

  /** For one whose pieces are level or upright. */
  public boolean crosses(Rect rect) {
    return IntStream.range(1, points.size())
        .anyMatch(i -> rect.isCrossedBy(points.get(i - 1), points.get(i)));
  }
}
