package dev.looplanes.scene.timeline.time;

import java.util.*;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thread, or callbacks that are alike, and their bars in order of time.
 *
 * @param count how many callbacks run in it, or 0
 * @param tail present for a request
 * @param latencies present if the row plots these, and does not draw its bars
 */
record TimeRow(
    String name,
    int count,
    List<TimeBar> bars,
    @Nullable Tail tail,
    @Nullable LatencySeries latencies) {
  /** What is written where the row's bars end. */
  record Tail(String text, boolean isTrouble, int step) {}

  TimeRow(String name, int count, List<TimeBar> bars) {
    this(name, count, bars, null, null);
  }

  TimeRow {
    bars = bars.stream().sorted(Comparator.comparingLong(TimeBar::from)).toList();
  }

  static TimeRow merging(String name, List<TimeRow> rows) {
    return new TimeRow(name, 0, rows.stream().flatMap(row -> row.bars.stream()).toList());
  }

  boolean touches(TimeWindow window) {
    return bars.stream().anyMatch(bar -> window.touches(bar.from(), bar.to()));
  }

  long longest(TimeBar.Kind kind, TimeWindow window) {
    return bars.stream()
        .filter(bar -> bar.kind() == kind && window.touches(bar.from(), bar.to()))
        .mapToLong(TimeBar::duration)
        .max()
        .orElse(0);
  }

  /** In rows of the usual height. */
  int height() {
    return latencies == null ? 1 : latencies.height();
  }
}
