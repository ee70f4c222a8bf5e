package dev.looplanes.scene.stage.state;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** When each callback of a run starts, and under which number. */
final class Starts {
  private static final int NEVER = Integer.MAX_VALUE;

  private record Start(int step, long number) {}

  private final NavigableMap<Integer, Long> tasks = new TreeMap<>();
  private final Map<Long, Start> starts = new HashMap<>();

  Starts(Trace trace) {
    for (int step = 0; step < trace.steps().size(); step++) {
      Event event = trace.steps().get(step).event();
      if (event instanceof Event.Started started) {
        tasks.put(step, started.task().id());
        starts.put(started.task().id(), new Start(step, started.number()));
      } else if (event instanceof Event.Folded fold) {
        for (Task task : fold.cycle()) {
          tasks.putIfAbsent(step, task.id());
          starts.putIfAbsent(task.id(), new Start(step, 0));
        }
      }
    }
  }

  /** The first callback to start after the step, or {@link Task#NOBODY}. */
  long nextAfter(int step) {
    Map.Entry<Integer, Long> next = tasks.higherEntry(step);
    return next == null ? Task.NOBODY : next.getValue();
  }

  /** Beyond every step if it never starts, or only somewhere within a fold. */
  int stepOf(long task) {
    return starts.containsKey(task) ? starts.get(task).step : NEVER;
  }

  long numberOf(long task) {
    return starts.containsKey(task) ? starts.get(task).number : 0;
  }
}
