package dev.looplanes.scene.stage.layout;

import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.stage.state.Move;
import dev.looplanes.scene.stage.state.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way of a step's move, in the plan's units.
 *
 * @param flight the way of the chip's centre; absent if it stays where it is
 * @param vacancy the place that it left, if that is empty now
 */
public record MoveArrow(Polyline way, @Nullable Polyline flight, @Nullable Rect vacancy) {
  private static final double LONGEST_DROP = 34;

  /** Absent if the move has no way to show. */
  public static Optional<MoveArrow> of(
      Move move, ChipPlaces places, Arrangement.Plan plan, Rect caption) {
    if (move instanceof Move.Reach wait) {
      return places
          .of(wait.chip())
          .flatMap(
              from ->
                  places
                      .graph()
                      .flatMap(graph -> graph.endOf(wait.promise()))
                      .flatMap(to -> route(from, to, places, plan, caption)))
          .map(way -> new MoveArrow(way, null, null));
    }
    Router.End to = places.of(move.chip()).orElse(null);
    if (to == null || move instanceof Move.InPlace) {
      return Optional.empty();
    }
    if (move instanceof Move.Release release) {
      return fly(
          places.graph().flatMap(graph -> graph.endOf(release.promise())),
          Zone.PROMISES,
          to,
          places,
          plan,
          caption);
    }
    if (move instanceof Move.Travel travel) {
      return fly(places.of(travel.source()), travel.from(), to, places, plan, caption);
    }
    return onTheStack(move instanceof Move.Push, to);
  }

  /** An arrow may pass between the nodes of the promise graph. */
  private static Optional<Polyline> route(
      Router.End from, Router.End to, ChipPlaces places, Arrangement.Plan plan, Rect caption) {
    return new Router(
            Stream.concat(
                    plan.zones().entrySet().stream()
                        .filter(zone -> !zone.getKey().equals(Zone.PROMISES))
                        .map(Map.Entry::getValue),
                    places.graph().stream().flatMap(graph -> graph.obstacles().stream()))
                .toList(),
            plan.track(),
            caption,
            from.of().equals(Zone.PROMISES) || to.of().equals(Zone.PROMISES))
        .route(from, to);
  }

  /** From a chip; or else from the empty place in that zone, or from its edge. */
  private static Optional<MoveArrow> fly(
      Optional<Router.End> source,
      Zone origin,
      Router.End to,
      ChipPlaces places,
      Arrangement.Plan plan,
      Rect caption) {
    Rect zone = plan.placeOf(origin);
    Optional<Router.End> vacancy = source.isPresent() ? Optional.empty() : places.vacancyIn(origin);
    Router.End from =
        source.or(() -> vacancy).orElse(new Router.End(zone, origin, zone, List.of()));
    return route(from, to, places, plan, caption)
        .map(
            way -> {
              List<Point> flight = new ArrayList<>(way.points());
              flight.set(flight.size() - 1, to.chip().centre());
              if (source.isPresent() || vacancy.isPresent()) {
                flight.set(0, from.chip().centre());
              }
              return new MoveArrow(
                  way, new Polyline(flight), vacancy.map(Router.End::chip).orElse(null));
            });
  }

  private static Optional<MoveArrow> onTheStack(boolean isPush, Router.End frame) {
    Point centre = frame.chip().centre();
    Point edge = new Point(centre.x(), frame.chip().top() - 1);
    Point above =
        new Point(
            centre.x(), Math.max(frame.zone().top() + ZoneBox.HEADER, edge.y() - LONGEST_DROP));
    Point justAbove = new Point(edge.x(), edge.y() - ZoneBox.PADDING);
    if (frame.inTheWay().stream().anyMatch(other -> other.contains(justAbove))) {
      return Optional.empty();
    }
    return Optional.of(
        isPush
            ? new MoveArrow(
                new Polyline(List.of(above, edge)), new Polyline(List.of(above, centre)), null)
            : new MoveArrow(new Polyline(List.of(edge, above)), null, null));
  }

  public boolean touches(Rect rect) {
    return way.crosses(rect) || (vacancy != null && vacancy.overlaps(rect));
  }
}
