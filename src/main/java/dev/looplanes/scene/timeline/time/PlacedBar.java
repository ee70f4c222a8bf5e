package dev.looplanes.scene.timeline.time;

import java.util.*;
import java.util.ArrayList;
import java.util.List;

/**
 * A bar between two x's, or several that are too close to tell apart.
 *
 * @param bar the longest of them
 */
record PlacedBar(TimeBar bar, int count, int firstStep, double left, double right) {
  /** In units of the type's size, as are the next two. */
  private static final double SLIVER = 0.3;

  private static final double GAP = 0.1;

  /** How far slivers may push each other from their time before they are drawn as one. */
  private static final double MOST_PUSH = 2.5;

  double width() {
    return right - left;
  }

  private PlacedBar joining(TimeBar other, double end) {
    return new PlacedBar(
        other.duration() > bar.duration() ? other : bar,
        count + 1,
        firstStep,
        left,
        Math.max(right, end));
  }

  /** Each at its time. Those that overlap become one. */
  static List<PlacedBar> exactly(List<TimeBar> bars, TimeScale scale, double size) {
    List<PlacedBar> placed = new ArrayList<>();
    long until = Long.MIN_VALUE;
    for (TimeBar bar : bars) {
      double left = scale.xOf(bar.from());
      double right = scale.xOf(bar.to());
      int last = placed.size() - 1;
      boolean isCrowded =
          last >= 0
              && left < placed.get(last).right + GAP * size
              && right - left < SLIVER * size
              && (placed.get(last).count > 1 || placed.get(last).width() < SLIVER * size);
      if (bar.from() < until || isCrowded) {
        placed.set(last, placed.get(last).joining(bar, right));
      } else {
        placed.add(new PlacedBar(bar, 1, bar.step(), left, right));
      }
      until = Math.max(until, bar.to());
    }
    return placed;
  }

  /**
   * For what a thread runs: however short, each is seen, and a few that come at once stand side by
   * side.
   */
  static List<PlacedBar> visibly(List<TimeBar> bars, TimeScale scale, double size) {
    List<PlacedBar> placed = new ArrayList<>();
    double pitch = (SLIVER + GAP) * size;
    for (int first = 0, end; first < bars.size(); first = end) {
      double free =
          placed.isEmpty() ? scale.left() : placed.get(placed.size() - 1).right + GAP * size;
      double push = 0;
      double reach = free;
      for (end = first;
          end < bars.size() && (end == first || scale.xOf(bars.get(end).from()) < reach);
          end++) {
        double x = scale.xOf(bars.get(end).from());
        push = Math.max(push, reach - x);
        reach = Math.max(Math.max(x, reach) + pitch, scale.xOf(bars.get(end).to()));
      }
      for (TimeBar bar : bars.subList(first, end)) {
        double x = scale.xOf(bar.from());
        double right = scale.xOf(bar.to()) - GAP * size;
        int last = placed.size() - 1;
        if (push > MOST_PUSH * size && last >= 0 && right < free && x < free - GAP * size) {
          if (placed.get(last).width() < 2 * pitch) {
            placed.set(last, placed.get(last).joining(bar, right));
            continue;
          }
        }
        double left = Math.max(x, free);
        placed.add(new PlacedBar(bar, 1, bar.step(), left, Math.max(right, left + SLIVER * size)));
        free = placed.get(last + 1).right + GAP * size;
      }
    }
    return placed;
  }

  /** How far beyond its scale a sliver can end. */
  static double overhang(double size) {
    return (MOST_PUSH + SLIVER + GAP) * size;
  }
}
