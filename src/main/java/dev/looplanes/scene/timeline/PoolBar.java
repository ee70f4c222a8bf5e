package dev.looplanes.scene.timeline;

import dev.looplanes.narration.Names;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The steps during which a pool thread works on one operation. */
record PoolBar(int thread, int first, int end, String label) implements StepRange {
  static List<PoolBar> of(Trace trace, Names names) {
    List<Step> steps = trace.steps();
    List<PoolBar> poolJobs = new ArrayList<>();
    Map<Integer, Integer> freeFrom = new HashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i).event() instanceof Event.PoolJobSubmitted submitted) {
        PoolJob job = submitted.job();
        int first =
            Math.max(firstAt(steps, i, job.startsAt()), freeFrom.getOrDefault(job.thread(), 0));
        if (first < steps.size()) {
          int end = firstAt(steps, first + 1, job.endsAt());
          poolJobs.add(new PoolBar(job.thread(), first, end, names.of(job)));
          freeFrom.put(job.thread(), end);
        }
      }
    }
    return poolJobs;
  }

  /** The first step from the given one on that is no earlier than the time, or the trace's end. */
  private static int firstAt(List<Step> steps, int from, long time) {
    int low = from;
    int high = steps.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (steps.get(middle).state().at() < time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
