package dev.looplanes.scene.stage.state;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A zone for every lane, and for whatever else this run uses. */
final class FullZoning implements Zoning {
  private final Starts starts;
  private final Narrator narrator;
  private final List<Zone> zones = new ArrayList<>(List.of(Zone.STACK));
  private int threads;

  FullZoning(Trace trace, Starts starts, Narrator narrator) {
    this.starts = starts;
    this.narrator = narrator;
    Set<Zone> used = new HashSet<>();
    for (Step step : trace.steps()) {
      noteUse(step.state(), used);
    }
    trace.lanes().stream()
        .map(Zone::of)
        .filter(zone -> zone.lane().isShortQueue() || zone.lane().isPhase() || used.contains(zone))
        .forEach(zones::add);
    if (!narrator.names(trace).promises().all().isEmpty()) {
      zones.add(Zone.PROMISES);
    }
    Stream.of(Zone.POOL, Zone.POOL_QUEUE, Zone.HANDLES).filter(used::contains).forEach(zones::add);
  }

  private void noteUse(State state, Set<Zone> used) {
    Listing<PoolJob> jobs = state.backlog().poolJobs();
    for (PoolJob job : jobs.first()) {
      threads = Math.max(threads, job.thread());
      used.add(job.onThread() ? Zone.POOL : Zone.POOL_QUEUE);
    }

    if (jobs.total() > jobs.first().size()) {
      used.add(Zone.POOL_QUEUE);
    }
    for (Lane lane : state.backlog().lanes().keySet()) {
      if (lane.role() == Lane.Role.OUTSIDE) {
        used.add(Zone.of(lane));
      }
    }

    if (state.backlog().handles().total() > 0) {
      used.add(Zone.HANDLES);
    }
  }

  @Override
  public List<Zone> zones() {
    return zones;
  }

  @Override
  public Map<Zone, Listing<Chip>> chipsAt(Moment now) {
    Chips chips = new Chips(now, starts, narrator);
    Map<Zone, Listing<Chip>> all = new LinkedHashMap<>();
    for (Zone zone : zones) {
      all.put(
          zone,
          switch (zone.kind()) {
            case STACK -> chips.stack();
            case POOL -> chips.threads(threads);
            case POOL_QUEUE -> chips.jobsWithoutAThread();
            case PROMISES -> Listing.empty();
            case HANDLES -> chips.handles();
            default -> chips.waitingIn(zone.lane());
          });
    }
    return all;
  }

  @Override
  public Zone zoneOf(Lane lane) {
    return Zone.of(lane);
  }
}
