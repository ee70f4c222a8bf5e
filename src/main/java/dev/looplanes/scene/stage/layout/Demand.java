package dev.looplanes.scene.stage.layout;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.stage.graph.PromiseGraph;
import dev.looplanes.scene.stage.layout.ChipSizes.Footprint;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.StageReader;
import dev.looplanes.scene.stage.state.StageState;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What each zone has to hold in the course of a run. */
public final class Demand {
  /** Of a longer run, only some steps are looked at, and those at which a zone is fullest. */
  private static final int MOST_STEPS = 300;

  private static final int SAMPLES = 60;

  private static final int MOST_CROWDS = 40;

  /** A zone's chips at one step, and how many it holds in all. */
  record Crowd(List<Footprint> chips, int total) {}

  private record Peak(int step, int total) {
    static final Peak NONE = new Peak(0, 0);
  }

  private record Name(Zone zone, String label) {}

  private final ChipSizes sizes;
  private final StageReader reader;
  private final Map<Integer, NodeSizes> graphs = new HashMap<>();
  private final Map<Name, Double> widestStatus = new HashMap<>();
  private final Map<Zone, List<Crowd>> crowds = new HashMap<>();
  private final Set<String> headings = new HashSet<>();
  private final Set<Sentence> outlooks = new HashSet<>();
  private final Set<String> remarks = new HashSet<>();

  public Demand(StageReader reader, ChipSizes sizes) {
    this.sizes = sizes;
    this.reader = reader;
    List<StageState> states =
        samples(reader.trace().steps()).mapToObj(step -> reader.at(step, true)).toList();
    for (StageState state : states) {
      headings.add(state.loop().heading());
      remarks.add(state.loop().remark());
      outlooks.add(state.next());
      state
          .chips()
          .forEach(
              (zone, chips) ->
                  chips
                      .first()
                      .forEach(
                          chip ->
                              widestStatus.merge(
                                  new Name(zone, chip.label()),
                                  sizes.widthOfStatus(chip.status()),
                                  Math::max)));
    }
    for (Zone zone : reader.zones()) {
      crowds.put(
          zone,
          states.stream()
              .map(state -> crowdOf(zone, state.in(zone)))
              .filter(crowd -> crowd.total > 0)
              .distinct()
              .sorted(Comparator.comparingDouble(this::bulkOf).reversed())
              .limit(MOST_CROWDS)
              .toList());
    }
  }

  private static IntStream samples(List<Step> steps) {
    if (steps.size() <= MOST_STEPS) {
      return IntStream.range(0, steps.size());
    }
    Map<Zone, Peak> peaks = new HashMap<>();

    for (int step = 0; step < steps.size(); step++) {
      State state = steps.get(step).state();
      note(peaks, Zone.STACK, state.stack(), step);
      note(peaks, Zone.OUTSIDE, state.parked(), step);
      note(peaks, Zone.POOL, state.backlog().poolJobs(), step);
      note(peaks, Zone.HANDLES, state.backlog().handles(), step);
      for (Map.Entry<Lane, Listing<Task>> lane : state.backlog().lanes().entrySet()) {
        note(peaks, Zone.of(lane.getKey()), lane.getValue(), step);
      }
    }
    int stride = steps.size() / SAMPLES;
    return IntStream.concat(
        IntStream.iterate(0, step -> step < steps.size(), step -> step + stride),
        peaks.values().stream().mapToInt(Peak::step));
  }

  private static void note(Map<Zone, Peak> peaks, Zone zone, Listing<?> held, int step) {
    if (held.total() > 0 && held.total() > peaks.getOrDefault(zone, Peak.NONE).total) {
      peaks.put(zone, new Peak(step, held.total()));
    }
  }

  private double bulkOf(Crowd crowd) {
    return crowd.chips.stream().mapToDouble(sizes::onOneLine).sum();
  }

  /** A chip keeps room for its widest status, so that a countdown moves nothing. */
  Crowd crowdOf(Zone zone, Listing<Chip> chips) {
    return new Crowd(
        chips.first().stream()
            .map(
                chip ->
                    sizes.footprintOf(
                        chip,
                        Math.max(
                            sizes.widthOfStatus(chip.status()),
                            widestStatus.getOrDefault(new Name(zone, chip.label()), 0.0))))
            .toList(),
        chips.total());
  }

  /** None if the run never uses the zone. */
  List<Crowd> of(Zone zone) {
    return crowds.getOrDefault(zone, List.of());
  }

  NodeSizes ofTheGraph(int mostAlike) {
    return graphs.computeIfAbsent(
        mostAlike,
        most -> new NodeSizes(new PromiseGraph(reader.trace(), reader.narrator(), most), sizes));
  }

  Set<String> headings() {
    return headings;
  }

  Set<String> remarks() {
    return remarks;
  }

  /** That of the longest line on what runs next. */
  double widthOfOutlook() {
    return outlooks.stream().mapToDouble(sizes::widthOfOutlook).max().orElse(0);
  }
}
