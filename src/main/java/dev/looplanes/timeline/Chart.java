package dev.looplanes.timeline;

import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the timeline shows of the steps from first to end, before any of it has a place. */
record Chart(int first, int end, List<Bar> bars, List<Section> sections, List<Trip> trips)
    implements Stretch {
  static Chart of(Trace trace, Narrator narrator) {
    List<Bar> bars = Bars.of(trace, narrator);
    return new Chart(
        0, trace.steps().size(), bars, Section.of(trace, bars, narrator), Trip.of(trace));
  }

  /** A part of it. Sections and trips may reach beyond that. */
  Chart part(int from, int to) {
    return new Chart(
        from, to, within(bars, from, to), within(sections, from, to), within(trips, from, to));
  }

  private static <T extends Stretch> List<T> within(List<T> all, int from, int to) {
    return all.stream().filter(stretch -> stretch.overlaps(from, to)).toList();
  }

  Set<Lane> usedLanes() {
    return bars.stream().map(Bar::lane).collect(Collectors.toSet());
  }

  int usedThreads() {
    return trips.stream().mapToInt(Trip::thread).max().orElse(0);
  }
}
