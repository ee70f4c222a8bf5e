package dev.looplanes.scene.timeline;

import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the timeline shows of the steps from first to end, before any of it has a place. */
public record Chart(
    int first, int end, List<Bar> bars, List<Section> sections, List<PoolBar> poolJobs)
    implements StepRange {
  public static Chart of(Trace trace, Narrator narrator) {
    List<Bar> bars = Bars.of(trace, narrator);
    return new Chart(
        0,
        trace.steps().size(),
        bars,
        Section.of(trace, bars, narrator),
        PoolBar.of(trace, narrator.names(trace)));
  }

  /** A part of it. Sections and pool jobs may reach beyond that. */
  public Chart part(int from, int to) {
    return new Chart(
        from, to, within(bars, from, to), within(sections, from, to), within(poolJobs, from, to));
  }

  private static <T extends StepRange> List<T> within(List<T> all, int from, int to) {
    return all.stream().filter(range -> range.overlaps(from, to)).toList();
  }

  public Set<Lane> usedLanes() {
    return bars.stream().map(Bar::lane).collect(Collectors.toSet());
  }

  public int usedThreads() {
    return poolJobs.stream().mapToInt(PoolBar::thread).max().orElse(0);
  }

  /**
   * The runtime's lanes, but for those that are no part of the loop and that this run never uses.
   */
  public static List<Lane> lanesOf(Trace trace, Set<Lane> used) {
    return trace.lanes().stream()
        .filter(lane -> used.contains(lane) || lane.isPhase() || lane.isShortQueue())
        .toList();
  }
}
