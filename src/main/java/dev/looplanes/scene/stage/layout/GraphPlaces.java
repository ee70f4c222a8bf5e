package dev.looplanes.scene.stage.layout;

import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.stage.graph.GraphEdge;
import dev.looplanes.scene.stage.graph.GraphNode;
import dev.looplanes.scene.stage.graph.NodeChip;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Listing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the promise graph's nodes and edges are at one step, in the plan's units. */
public final class GraphPlaces {
  private static final int PIECES_OF_A_CURVE = 12;
  private static final double BEND = 7;

  /** An edge meets its node head-on for so long, which is the length of its arrowhead. */
  public static final double LEAD = 8;

  /** Together with the router's clearance, room for an arrowhead. */
  private static final double AROUND_A_NODE = 4;

  /** A node that has room, and the tag of what will settle it. */
  public record Spot(GraphNode node, NodeChip says, Rect place, @Nullable Rect tag) {
    Rect extent() {
      return tag == null ? place : new Rect(tag.left(), place.right(), place.top(), place.height());
    }
  }

  public record Line(Polyline way, GraphEdge.Look look) {}

  private final GraphBox.Placed box;
  private final Map<GraphNode, Spot> spots = new LinkedHashMap<>();
  private final Set<GraphNode> hidden = new LinkedHashSet<>();
  private final int step;
  private final List<Line> lines = new ArrayList<>();

  GraphPlaces(GraphBox.Placed box, int step) {
    this.box = box;
    this.step = step;
    for (GraphNode node : box.graph().nodesAt(step)) {
      box.cellOf(node, step)
          .ifPresentOrElse(
              cell -> spots.put(node, spotIn(cell, node, box.graph().chipOf(node, step))),
              () -> hidden.add(node));
    }
    for (Spot waiter : spots.values()) {
      for (GraphEdge edge : box.graph().edgesInto(waiter.node)) {
        Spot source = spots.get(edge.source());
        if (source != null) {
          edge.at(step).ifPresent(look -> lines.add(new Line(wayBetween(source, waiter), look)));
        }
      }
    }
  }

  private Spot spotIn(Rect cell, GraphNode node, NodeChip says) {
    double room = box.roomForTheTagOf(node);
    return new Spot(
        node,
        says,
        new Rect(cell.left() + room, cell.right(), cell.top(), cell.height()),
        says.settler() == null || room == 0
            ? null
            : Rect.at(
                cell.left(),
                cell.middle() - ChipSizes.ONE_LINE / 2,
                room - GraphBox.TAG_GAP,
                ChipSizes.ONE_LINE));
  }

  private Polyline wayBetween(Spot source, Spot waiter) {
    Point from = new Point(source.place.right(), source.place.middle());
    Point to = new Point(waiter.place.left(), waiter.place.middle());
    double entry = waiter.place.left() - box.roomForTheTagOf(waiter.node);
    Rect between =
        new Rect(from.x(), entry, Math.min(from.y(), to.y()), Math.abs(from.y() - to.y()) + 1);
    boolean isClear =
        entry > from.x()
            && spots.values().stream().noneMatch(spot -> spot.extent().overlaps(between));
    if (isClear) {
      return curve(from, new Point(entry - LEAD, to.y()), to);
    }
    // Along the gap between two rows, on the side that the source is on.
    double y =
        from.y() > to.y()
            ? waiter.place.bottom() + GraphBox.ROW_GAP / 2
            : waiter.place.top() - GraphBox.ROW_GAP / 2;
    double out = from.x() + GraphBox.COLUMN_GAP / 2 - 2;
    double in = entry - GraphBox.COLUMN_GAP / 2 - 1;
    return new Polyline(
            List.of(
                from,
                new Point(out, from.y()),
                new Point(out, y),
                new Point(in, y),
                new Point(in, to.y()),
                to))
        .rounded(BEND);
  }

  private static Polyline curve(Point from, Point to, Point end) {
    List<Point> points = new ArrayList<>();
    for (int piece = 0; piece <= PIECES_OF_A_CURVE; piece++) {
      double share = (double) piece / PIECES_OF_A_CURVE;
      points.add(
          new Point(
              from.x() + (to.x() - from.x()) * share,
              from.y() + (to.y() - from.y()) * share * share * (3 - 2 * share)));
    }
    points.add(end);
    return new Polyline(points);
  }

  public Collection<Spot> spots() {
    return spots.values();
  }

  public List<Line> lines() {
    return lines;
  }

  /** Absent if every node has room. */
  public Optional<ChipPlaces.Counted> count() {
    return box.cellOfTheCount()
        .filter(cell -> !hidden.isEmpty())
        .map(
            cell ->
                new ChipPlaces.Counted(
                    Zone.PROMISES,
                    Listing.of(
                        hidden.stream().map(node -> box.graph().chipOf(node, step).chip()),
                        hidden.size()),
                    cell));
  }

  /** What an arrow must go round. */
  List<Rect> obstacles() {
    return Stream.of(
            Stream.of(box.title()),
            count().stream().map(ChipPlaces.Counted::place),
            spots.values().stream().map(Spot::extent))
        .flatMap(rects -> rects)
        .toList();
  }

  /** For a promise with no room, the count that stands for it. */
  Optional<Router.End> endOf(int promise) {
    return box.graph()
        .nodeOf(promise)
        .flatMap(
            node ->
                hidden.contains(node)
                    ? box.cellOfTheCount()
                    : Optional.ofNullable(spots.get(node)).map(Spot::place))
        .map(place -> new Router.End(place, Zone.PROMISES, place.grown(AROUND_A_NODE), List.of()));
  }
}
