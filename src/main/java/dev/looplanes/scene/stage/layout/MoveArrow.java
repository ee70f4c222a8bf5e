package dev.looplanes.scene.stage.layout;

import static java.util.Objects.requireNonNull;

import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.stage.state.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    Router.End to = places.of(move.chip()).orElse(null);
    if (to == null || move instanceof Move.InPlace) {
      return Optional.empty();
    }
    return move instanceof Move.Travel travel
        ? travel(travel, to, places, plan, caption)
        : onTheStack(move instanceof Move.Push, to);
  }

  private static Optional<MoveArrow> travel(
      Move.Travel move, Router.End to, ChipPlaces places, Arrangement.Plan plan, Rect caption) {
    Rect zone = requireNonNull(plan.zones().get(move.from()));
    Optional<Router.End> source = places.of(move.source());
    Optional<Router.End> vacancy =
        source.isPresent() ? Optional.empty() : places.vacancyIn(move.from());
    Router.End from =
        source.or(() -> vacancy).orElse(new Router.End(zone, move.from(), zone, List.of()));
    return new Router(List.copyOf(plan.zones().values()), plan.track(), caption)
        .route(from, to)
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
