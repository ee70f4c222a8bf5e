package dev.looplanes.scene.stage.state;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gathers the lanes into microtasks, macrotasks and what waits outside, each in the order in which
 * it runs.
 */
final class SimpleZoning implements Zoning {
  private final FullZoning full;
  private final Starts starts;
  private final Narrator narrator;

  SimpleZoning(FullZoning full, Starts starts, Narrator narrator) {
    this.full = full;
    this.starts = starts;
    this.narrator = narrator;
  }

  @Override
  public List<Zone> zones() {
    return List.of(Zone.STACK, Zone.MICROTASKS, Zone.MACROTASKS, Zone.OUTSIDE);
  }

  @Override
  public Map<Zone, Listing<Chip>> chipsAt(Moment now) {
    Map<Zone, List<Chip>> listed = new HashMap<>();
    Map<Zone, Integer> unlisted = new HashMap<>();
    Map<Zone, Listing<Chip>> sources = full.chipsAt(now);
    // This view has no graph, so a paused function is a chip.
    sources.put(Zone.PROMISES, new Chips(now, starts, narrator).paused());
    sources.forEach(
        (zone, chips) -> {
          Zone last = Zone.OUTSIDE;
          for (Chip chip : chips.first()) {
            last = homeOf(chip, zone);
            if (chip.activity() != Chip.Activity.FREE) {
              listed.computeIfAbsent(last, added -> new ArrayList<>()).add(noted(chip, zone, now));
            }
          }
          unlisted.merge(last, chips.total() - chips.first().size(), Integer::sum);
        });
    Map<Zone, Listing<Chip>> all = new LinkedHashMap<>();
    for (Zone zone : zones()) {
      List<Chip> chips = listed.getOrDefault(zone, List.of());
      // One row of several queues would teach a wrong order, were it not the order in which they
      // run.
      Comparator<Chip> order =
          Comparator.comparingInt(
              chip ->
                  zone.equals(Zone.STACK) || zone.equals(Zone.OUTSIDE)
                      ? 0
                      : starts.stepOf(chip.task()));
      all.put(
          zone,
          Listing.of(chips.stream().sorted(order), chips.size() + unlisted.getOrDefault(zone, 0)));
    }
    return all;
  }

  private static Zone homeOf(Chip chip, Zone zone) {
    return switch (zone.role()) {
      case NO_QUEUE -> Zone.STACK;
      case SHORT_QUEUE -> Zone.MICROTASKS;
      case PHASE ->
          chip.activity() == Chip.Activity.READY || zone.lane() == Lane.CHECK
              ? Zone.MACROTASKS
              : Zone.OUTSIDE;
      case OUTSIDE -> Zone.OUTSIDE;
    };
  }

  /** Says what the title of its own zone would have. */
  private Chip noted(Chip chip, Zone zone, Moment now) {
    Phrases words = narrator.phrases().on(now.trace().runtime());
    if (zone.equals(Zone.of(Lane.NEXT_TICK))) {
      return chip.withStatus(narrator.laneTag(Lane.NEXT_TICK));
    }
    return zone.equals(Zone.POOL_QUEUE) ? chip.withStatus(words.text("chip.needs-thread")) : chip;
  }

  @Override
  public Zone zoneOf(Lane lane) {
    return lane.isShortQueue() ? Zone.MICROTASKS : Zone.MACROTASKS;
  }
}
