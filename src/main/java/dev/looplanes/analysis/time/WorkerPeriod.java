package dev.looplanes.analysis.time;

import dev.looplanes.trace.OtherThreads;
import dev.looplanes.trace.OtherThreads.Activity;
import dev.looplanes.trace.OtherThreads.WorkerChange;
import dev.looplanes.trace.Trace;
import java.util.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A stretch of time in which a worker starts, is busy or sleeps. */
public record WorkerPeriod(Activity activity, long from, long to) {
  /** By the worker's number, in order of time, and up to the given end of the run. */
  public static SortedMap<Integer, List<WorkerPeriod>> allIn(Trace trace, long end) {
    List<WorkerChange> all = trace.otherThreads().workers();
    Map<Integer, List<WorkerChange>> changes =
        all.stream().collect(Collectors.groupingBy(WorkerChange::worker));
    boolean isComplete = all.size() < OtherThreads.MOST_KEPT;
    SortedMap<Integer, List<WorkerPeriod>> periods = new TreeMap<>();
    changes.forEach(
        (worker, own) ->
            periods.put(
                worker, of(own, isComplete ? end : Math.min(end, own.get(own.size() - 1).at()))));
    return periods;
  }

  private static List<WorkerPeriod> of(List<WorkerChange> changes, long knownUntil) {
    long end =
        changes.stream()
            .filter(change -> change.activity() == Activity.ENDED)
            .mapToLong(WorkerChange::at)
            .reduce(knownUntil, Math::min);
    List<WorkerPeriod> periods = new ArrayList<>();
    for (int i = 0; i < changes.size(); i++) {
      Activity activity = changes.get(i).activity();
      long from = changes.get(i).at();
      long to = i + 1 < changes.size() ? Math.min(end, changes.get(i + 1).at()) : end;
      int last = periods.size() - 1;
      if (from >= to) {
        continue;
      }
      if (last >= 0 && periods.get(last).activity == activity) {
        from = periods.remove(last).from;
      }
      periods.add(new WorkerPeriod(activity, from, to));
    }
    return periods;
  }
}
