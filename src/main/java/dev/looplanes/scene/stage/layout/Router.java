package dev.looplanes.scene.stage.layout;

import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a way for an arrow between two chips that is level or upright throughout, and crosses no
 * zone and no text.
 */
final class Router {
  private static final double CLEARANCE = Arrangement.GAP / 2;

  /** Clear of its wall, and of the spouts of the queues. */
  private static final double BESIDE_THE_STACK = 14;

  private static final double BESIDE_THE_TRACK = 12;
  private static final double PRICE_OF_A_BEND = 70;

  /** A promise's job does not pass through the loop, so its arrow had better not either. */
  private static final double PRICE_OF_THE_LOOP = 8;

  private static final double PRICE_OF_A_POOR_DOOR = 350;
  private static final double PRICE_OF_MISSING_THE_CHIP = 1000;

  /** An arrow meets a chip at least this far from its corners. */
  private static final double OFF_A_CORNER = 14;

  /**
   * One end of an arrow.
   *
   * @param inTheWay the zone's title and its other chips, with a margin
   */
  record End(Rect chip, Zone of, Rect zone, List<Rect> inTheWay) {}

  /** A straight way out: from the chip, or else from its zone's edge, to the open. */
  private record Door(Point inner, Point outer, double price) {
    boolean isLevel() {
      return inner.y() == outer.y();
    }
  }

  private record Visit(
      int column,
      int row,
      boolean isLevel,
      double cost,
      double estimate,
      Door door,
      @Nullable Visit before) {}

  private final List<Rect> obstacles;
  private final List<Rect> walls;
  private final Rect track;
  private final Rect caption;
  private final boolean shunsTheLoop;

  /** An arrow may pass behind the caption, where going round it would be a long way. */
  Router(List<Rect> obstacles, Rect track, Rect caption, boolean shunsTheLoop) {
    this.shunsTheLoop = shunsTheLoop;
    this.caption = caption;
    this.obstacles = obstacles;
    this.walls = obstacles.stream().map(zone -> zone.grown(CLEARANCE - 1)).toList();
    this.track = track;
  }

  Optional<Polyline> route(End from, End to) {
    List<Door> exits = doorsOf(from, to);
    List<Door> entries = doorsOf(to, from);
    List<Point> outers = Stream.concat(exits.stream(), entries.stream()).map(Door::outer).toList();
    double[] xs =
        lines(
            outers.stream().mapToDouble(Point::x),
            Stream.concat(obstacles.stream(), Stream.of(caption))
                .flatMapToDouble(
                    r -> DoubleStream.of(r.left() - CLEARANCE, r.right() + CLEARANCE)));
    double[] ys =
        lines(
            outers.stream().mapToDouble(Point::y),
            Stream.concat(obstacles.stream(), Stream.of(caption))
                .flatMapToDouble(
                    r -> DoubleStream.of(r.top() - CLEARANCE, r.bottom() + CLEARANCE)));
    PriorityQueue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::estimate));
    for (Door door : exits) {
      open.add(
          new Visit(
              Arrays.binarySearch(xs, door.outer.x()),
              Arrays.binarySearch(ys, door.outer.y()),
              door.isLevel(),
              door.price,
              door.price,
              door,
              null));
    }
    BitSet seen = new BitSet();
    List<Point> best = List.of();
    double bestCost = Double.MAX_VALUE;
    for (Visit at = open.poll(); at != null && at.estimate < bestCost; at = open.poll()) {
      int key = 2 * (at.column * ys.length + at.row) + (at.isLevel ? 1 : 0);
      if (seen.get(key)) {
        continue;
      }
      seen.set(key);
      Point here = new Point(xs[at.column], ys[at.row]);
      for (Door door : entries) {
        double cost = at.cost + door.price + (door.isLevel() == at.isLevel ? 0 : PRICE_OF_A_BEND);
        if (cost < bestCost && door.outer.x() == here.x() && door.outer.y() == here.y()) {
          bestCost = cost;
          best = pointsOf(at, door, xs, ys);
        }
      }
      for (int way = 0; way < 4; way++) {
        boolean isLevel = way < 2;
        int column = at.column + (isLevel ? 2 * way - 1 : 0);
        int row = at.row + (isLevel ? 0 : 2 * way - 5);
        if (column >= 0
            && column < xs.length
            && row >= 0
            && row < ys.length
            && isClear(here, new Point(xs[column], ys[row]), walls)) {
          Point next = new Point(xs[column], ys[row]);
          double cost =
              at.cost + costOf(here, next) + (isLevel == at.isLevel ? 0 : PRICE_OF_A_BEND);
          open.add(
              new Visit(
                  column, row, isLevel, cost, cost + leastCostFrom(next, entries), at.door, at));
        }
      }
    }
    return best.isEmpty() ? Optional.empty() : Optional.of(new Polyline(best));
  }

  /**
   * Along the track's side an arrow would pass for the loop, and in a margin it is easily missed.
   */
  private double costOf(Point from, Point to) {
    double x = from.x();
    boolean isAtASide =
        x < 0
            || x > track.right() - BESIDE_THE_TRACK
            || Math.abs(x - track.left()) < BESIDE_THE_TRACK;
    boolean isBehind = caption.grown(2).isCrossedBy(from, to);
    double detour =
        shunsTheLoop && track.isCrossedBy(from, to) ? PRICE_OF_THE_LOOP * from.distanceTo(to) : 0;
    return detour
        + Math.abs(to.x() - x) * (isBehind ? 20 : 1)
        + Math.abs(to.y() - from.y()) * (isAtASide || isBehind ? 3 : 1);
  }

  private static double leastCostFrom(Point point, List<Door> entries) {
    double least = Double.MAX_VALUE;
    for (Door door : entries) {
      least =
          Math.min(
              least,
              door.price
                  + Math.abs(door.outer.x() - point.x())
                  + Math.abs(door.outer.y() - point.y()));
    }
    return least;
  }

  private static double[] lines(DoubleStream doors, DoubleStream edges) {
    return DoubleStream.concat(doors, edges).sorted().distinct().toArray();
  }

  private static boolean isClear(Point from, Point to, List<Rect> rects) {
    for (Rect rect : rects) {
      if (rect.isCrossedBy(from, to)) {
        return false;
      }
    }
    return true;
  }

  /** Only the corners. */
  private static List<Point> pointsOf(Visit last, Door entry, double[] xs, double[] ys) {
    List<Point> points = new ArrayList<>(List.of(entry.inner));
    for (Visit at = last; at != null; at = at.before) {
      addCorner(points, new Point(xs[at.column], ys[at.row]));
    }
    addCorner(points, last.door.inner);
    Collections.reverse(points);
    return points;
  }

  private static void addCorner(List<Point> points, Point next) {
    int size = points.size();
    if (size > 1
        && (Math.abs(points.get(size - 2).x() - next.x()) < 0.01
            || Math.abs(points.get(size - 2).y() - next.y()) < 0.01)) {
      points.remove(size - 1);
    }
    points.add(next);
  }

  private List<Door> doorsOf(End end, End other) {
    Rect chip = end.chip;
    Rect zone = end.zone;
    double y = chip.middle();
    if (end.of.equals(Zone.STACK)) {
      // A door in line with a gap further down saves two bends.
      return DoubleStream.concat(DoubleStream.of(zone.right() + BESIDE_THE_STACK), gaps())
          .filter(
              x ->
                  x >= zone.right() + CLEARANCE
                      && x <= zone.right() + Arrangement.CHANNEL - CLEARANCE)
          .mapToObj(
              x ->
                  door(
                      end,
                      new Point(chip.right(), y),
                      new Point(zone.right(), y),
                      new Point(x, y),
                      3 * Math.abs(x - zone.right() - BESIDE_THE_STACK)))
          .toList();
    }
    Rect open = zone.grown(CLEARANCE);
    // The track meets a stop at its sides, as edges do a promise.
    double sideways =
        end.of.role() == Lane.Role.PHASE || end.of.equals(Zone.PROMISES) ? PRICE_OF_A_POOR_DOOR : 0;
    double left =
        end.of.role() == Lane.Role.SHORT_QUEUE
            ? zone.left() - Arrangement.CHANNEL + BESIDE_THE_STACK
            : open.left();
    List<Door> doors = new ArrayList<>();
    doors.add(
        door(
            end,
            new Point(chip.left(), y),
            new Point(zone.left(), y),
            new Point(left, y),
            sideways));
    doors.add(
        door(
            end,
            new Point(chip.right(), y),
            new Point(zone.right(), y),
            new Point(open.right(), y),
            sideways));
    for (double x : across(chip, other)) {
      // Of doors that are otherwise as good, the one nearest to the middle.
      double price = Math.abs(x - chip.centre().x()) * 0.5;
      doors.add(
          door(
              end,
              new Point(x, chip.top()),
              new Point(x, zone.top()),
              new Point(x, open.top()),
              price));
      doors.add(
          door(
              end,
              new Point(x, chip.bottom()),
              new Point(x, zone.bottom()),
              new Point(x, open.bottom()),
              price));
    }
    return doors;
  }

  /**
   * Where an upright arrow may meet the chip: in line with the other end or with a gap between
   * zones, if it can.
   */
  private double[] across(Rect chip, End other) {
    double left = Math.min(chip.left() + OFF_A_CORNER, chip.centre().x());
    double right = Math.max(chip.right() - OFF_A_CORNER, chip.centre().x());
    double ofTheOther =
        other.of.equals(Zone.STACK)
            ? other.zone.right() + BESIDE_THE_STACK
            : other.chip.centre().x();
    return DoubleStream.concat(DoubleStream.of(left, chip.centre().x(), right, ofTheOther), gaps())
        .filter(x -> x >= left && x <= right)
        .distinct()
        .toArray();
  }

  private DoubleStream gaps() {
    return obstacles.stream()
        .flatMapToDouble(
            zone -> DoubleStream.of(zone.left() - CLEARANCE, zone.right() + CLEARANCE));
  }

  private Door door(End end, Point onChip, Point onZone, Point outer, double price) {
    return isClear(onChip, outer, end.inTheWay)
        ? new Door(onChip, outer, price + onChip.distanceTo(outer))
        : new Door(
            onZone,
            outer,
            price
                + PRICE_OF_MISSING_THE_CHIP
                    * (caption.grown(Arrangement.GAP).contains(outer) ? 3 : 1));
  }
}
