package dev.looplanes.scene.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Gives each step a column, wide enough for the words on all that covers it. Not to scale. */
public final class StepScale {
  /** The least width of a step that is in no bar, such as an empty phase. */
  private static final double BARE_STEP = 3;

  private record Need(int first, int end, double width) {}

  private final int first;
  private final double[] edges;

  private StepScale(int first, double[] edges) {
    this.first = first;
    this.edges = edges;
  }

  /** The narrowest scale, from 0, on which the chart's words fit. */
  public static StepScale of(Chart chart, BarPainter painter) {
    int offset = chart.first();
    double[] widths = new double[chart.end() - offset];
    Arrays.fill(widths, BARE_STEP);
    for (Bar bar : chart.bars()) {
      double each = painter.widthOf(bar) / (bar.end() - bar.first());
      int at = bar.first() - offset;
      boolean isShared = bar.end() - bar.first() == 1;
      Arrays.fill(widths, at, bar.end() - offset, isShared ? Math.max(widths[at], each) : each);
    }
    List<Need> needs = new ArrayList<>();
    chart.poolJobs().forEach(job -> needs.add(need(chart, job, painter.widthOf(job))));
    chart.sections().forEach(part -> needs.add(need(chart, part, painter.widthOf(part))));
    // The shorter ones first, as what they add may be enough for those around them.
    needs.sort(Comparator.comparingInt(need -> need.end - need.first));
    needs.forEach(need -> widen(widths, need));
    double[] edges = new double[widths.length + 1];
    for (int i = 0; i < widths.length; i++) {
      edges[i + 1] = edges[i] + widths[i];
    }
    return new StepScale(offset, edges);
  }

  private static Need need(Chart chart, StepRange range, double width) {
    return new Need(
        Math.max(range.first(), chart.first()) - chart.first(),
        Math.min(range.end(), chart.end()) - chart.first(),
        width);
  }

  private static void widen(double[] widths, Need need) {
    double lacking = need.width;
    for (int i = need.first; i < need.end && lacking > 0; i++) {
      lacking -= widths[i];
    }
    for (int i = need.first; i < need.end && lacking > 0; i++) {
      widths[i] += lacking / (need.end - need.first);
    }
  }

  public StepScale fitted(double left, double width) {
    double factor = width() == 0 ? 0 : width / width();
    return new StepScale(
        first, Arrays.stream(edges).map(x -> left + (x - edges[0]) * factor).toArray());
  }

  double width() {
    return edges[edges.length - 1] - edges[0];
  }

  /** Where the step's column begins; the nearer end for a step outside the scale. */
  double edge(int step) {
    return edges[Math.max(0, Math.min(step - first, edges.length - 1))];
  }

  /** The step whose column is at x, or the nearest. */
  int stepAt(double x) {
    int found = Arrays.binarySearch(edges, x);
    return first + Math.max(0, Math.min(found >= 0 ? found : -found - 2, edges.length - 2));
  }
}
