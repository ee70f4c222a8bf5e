package dev.looplanes.scene.stage.layout;

import static java.util.Objects.requireNonNull;

import dev.looplanes.scene.stage.layout.ZoneSize.Fit;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Listing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stage laid out for a whole run, so that nothing jumps from one step to the next.
 *
 * @param interiors those of the zones that hold chips
 * @param zoom pixels to a unit of the plan
 */
public record StageLayout(
    Zones zones,
    Arrangement.Plan plan,
    Map<Zone, ZoneBox.Interior> interiors,
    GraphBox.@Nullable Placed graph,
    double zoom) {
  /** All round, for an arrow or a halo. */
  public static final double MARGIN = 8;

  /** Tried in turn, until the type is large enough. */
  public static final List<Integer> MOST_CHIPS =
      List.of(Listing.MOST_SHOWN + 1, 12, 8, 6, 4, 3, 2, 1);

  private static final int BISECTIONS = 7;
  private static final double PRICE_OF_A_FLAW = 0.94;
  private static final double PRICE_OF_A_WIDE_LOOP = 0.85;
  private static final double PRICE_OF_SMALL_TYPE = 0.7;

  private record Candidate(Arrangement arrangement, double zoom, double worth) {}

  /**
   * In the largest type that hides no chip; and if that is too small, with as few hidden as can be.
   */
  public static StageLayout within(StageRoom room, IntFunction<Zones> showingAtMost) {
    for (int most : MOST_CHIPS) {
      Zones zones = showingAtMost.apply(most);
      // A room that is too small even for one chip a zone still gets the whole stage.
      double least =
          most == 1
              ? Math.min(room.width() / 2000, room.height() / 1500)
              : room.smallest() / StageType.SIZE;
      Optional<Candidate> best =
          Stream.of(false, true)
              .flatMap(
                  isLoopWide ->
                      Stream.of(Fit.ONE_LINE_CHIPS, Fit.UNBROKEN_LABELS, Fit.WRAPPED)
                          .flatMap(stack -> best(zones, room, least, isLoopWide, stack).stream()))
              .max(Comparator.comparingDouble(Candidate::worth));
      if (best.isPresent()) {
        double zoom = best.get().zoom;
        Arrangement.Plan plan = best.get().arrangement.plan(room.height() / zoom - 2 * MARGIN);
        Map<Zone, ZoneBox.Interior> interiors = new LinkedHashMap<>();
        plan.zones()
            .forEach(
                (zone, place) -> {
                  if (!zone.equals(Zone.PROMISES)) {
                    interiors.put(zone, zones.of(zone).interior(place));
                  }
                });
        return new StageLayout(
            zones,
            plan,
            interiors,
            zones.graph().map(graph -> graph.in(plan.placeOf(Zone.PROMISES))).orElse(null),
            zoom);
      }
    }
    throw new IllegalStateException("No stage fits in " + room);
  }

  public ZoneBox.Interior interiorOf(Zone zone) {
    return requireNonNull(interiors.get(zone));
  }

  /** What the stage needs at this width and zoom to hide nothing; absent if it is too narrow. */
  public static OptionalDouble leastHeight(Zones zones, double width, double zoom) {
    return Stream.of(false, true)
        .flatMap(
            isLoopWide ->
                Stream.of(Fit.values())
                    .flatMap(
                        stack ->
                            Arrangement.at(zones, width / zoom - 2 * MARGIN, isLoopWide, stack)
                                .stream()))
        .mapToDouble(arrangement -> (arrangement.height() + 2 * MARGIN) * zoom)
        .min();
  }

  /** The best of the sizes from the largest that fits down to the wanted one. */
  private static Optional<Candidate> best(
      Zones zones, StageRoom room, double least, boolean isLoopWide, Fit stack) {
    DoubleFunction<Optional<Candidate>> at =
        zoom ->
            Arrangement.at(zones, room.width() / zoom - 2 * MARGIN, isLoopWide, stack)
                .filter(
                    arrangement -> arrangement.height() <= room.height() / zoom - 2 * MARGIN + 0.01)
                .map(
                    arrangement ->
                        new Candidate(
                            arrangement,
                            zoom,
                            zoom
                                * Math.pow(PRICE_OF_A_FLAW, arrangement.flaws())
                                * (isLoopWide ? PRICE_OF_A_WIDE_LOOP : 1)
                                * (zoom * StageType.SIZE < room.wanted()
                                    ? PRICE_OF_SMALL_TYPE
                                    : 1)));
    double wanted = room.wanted() / StageType.SIZE;
    List<Candidate> found = new ArrayList<>(at.apply(wanted).stream().toList());
    double low = found.isEmpty() ? least : wanted;
    double high = found.isEmpty() ? wanted : room.largest() / StageType.SIZE;
    at.apply(found.isEmpty() ? low : high).ifPresent(found::add);
    for (int i = 0; !found.isEmpty() && i < BISECTIONS; i++) {
      double middle = (low + high) / 2;
      Optional<Candidate> fitting = at.apply(middle);
      fitting.ifPresent(found::add);
      low = fitting.isPresent() ? middle : low;
      high = fitting.isPresent() ? high : middle;
    }
    return found.stream().max(Comparator.comparingDouble(Candidate::worth));
  }
}
