package dev.looplanes.scene.stage.layout;

import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.StageState;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where each chip is at one step, in the plan's units, and so where an arrow can begin and end. */
public final class ChipPlaces {
  private static final double VACANCY = 110;
  private static final double AROUND = 3;

  /** A chip that has room. */
  public record Placed(Zone zone, Chip chip, ChipSizes.Setting setting, Rect place) {}

  /** The count that stands for a zone's other chips. */
  public record Counted(Zone zone, Listing<Chip> hidden, Rect place) {}

  private final List<Placed> placed = new ArrayList<>();
  private final List<Counted> counted = new ArrayList<>();

  private final Map<String, Supplier<Router.End>> ends = new HashMap<>();
  private final Map<Zone, Supplier<Router.End>> vacancies = new HashMap<>();
  private final @Nullable GraphPlaces graph;

  public ChipPlaces(StageLayout layout, Demand demand, StageState state, int step) {
    graph = layout.graph() == null ? null : new GraphPlaces(layout.graph(), step);
    graph().flatMap(GraphPlaces::count).ifPresent(counted::add);
    layout
        .interiors()
        .forEach(
            (zone, interior) -> {
              ZoneBox box = layout.zones().of(zone);
              Rect place = layout.plan().placeOf(zone);
              if (!box.isStation()) {
                add(
                    zone,
                    place,
                    interior,
                    state.in(zone),
                    box.place(demand.crowdOf(zone, state.in(zone)), interior.chips()));
              }
            });
  }

  private void add(
      Zone zone,
      Rect zonePlace,
      ZoneBox.Interior interior,
      Listing<Chip> held,
      ZoneBox.Slots slots) {
    int shown = slots.chips().size();
    Rect more = slots.more();
    List<Rect> taken =
        Stream.of(
                slots.chips().stream().map(ZoneBox.Slot::place),
                Stream.ofNullable(more),
                Stream.of(interior.title()))
            .flatMap(rects -> rects)
            .toList();
    Function<Rect, Supplier<Router.End>> endAt =
        place ->
            () ->
                new Router.End(
                    place,
                    zone,
                    zonePlace,
                    taken.stream()
                        .filter(other -> !other.equals(place))
                        .map(other -> other.grown(AROUND))
                        .toList());
    for (int i = 0; i < shown; i++) {
      ZoneBox.Slot slot = slots.chips().get(i);
      placed.add(new Placed(zone, held.first().get(i), slot.setting(), slot.place()));
      ends.put(held.first().get(i).id(), endAt.apply(slot.place()));
    }
    if (more != null) {
      List<Chip> hidden = held.first().subList(shown, held.first().size());
      counted.add(new Counted(zone, new Listing<>(hidden, held.total() - shown), more));
      hidden.forEach(chip -> ends.put(chip.id(), endAt.apply(more)));
    } else if (shown == 0) {
      Rect room = interior.chips();
      vacancies.put(
          zone,
          endAt.apply(
              Rect.at(
                  room.left(),
                  room.top(),
                  zone.role() == Lane.Role.PHASE ? room.width() : Math.min(room.width(), VACANCY),
                  Math.min(room.height(), ChipSizes.ONE_LINE))));
    }
  }

  public List<Placed> placed() {
    return placed;
  }

  public Optional<GraphPlaces> graph() {
    return Optional.ofNullable(graph);
  }

  public List<Counted> counted() {
    return counted;
  }

  /** For a chip with no room, the count that stands for it. */
  Optional<Router.End> of(@Nullable String chip) {
    return Optional.ofNullable(ends.get(chip)).map(Supplier::get);
  }

  /** Where the first chip would be, if the zone is empty. */
  Optional<Router.End> vacancyIn(Zone zone) {
    return Optional.ofNullable(vacancies.get(zone)).map(Supplier::get);
  }

  public boolean anyOverlaps(Rect rect) {
    return Stream.concat(placed.stream().map(Placed::place), counted.stream().map(Counted::place))
        .anyMatch(rect::overlaps);
  }
}
