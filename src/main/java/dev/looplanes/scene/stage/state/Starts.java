package dev.looplanes.scene.stage.state;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** When each callback of a run starts, and under which number. */
final class Starts {
  record Start(Task task, int step, long number, long iteration) {}

  private final NavigableMap<Integer, Start> byStep = new TreeMap<>();
  private final Map<Long, Start> byTask = new HashMap<>();

  Starts(Trace trace) {
    for (int step = 0; step < trace.steps().size(); step++) {
      Event event = trace.steps().get(step).event();
      if (event instanceof Event.Started started) {
        Start start =
            new Start(
                started.task(),
                step,
                started.number(),
                trace.steps().get(step).state().iteration());
        byStep.put(step, start);
        byTask.put(started.task().id(), start);
      } else if (event instanceof Event.Folded fold) {
        for (Task task : fold.cycle()) {
          Start start =
              new Start(
                  task, step, 0, trace.steps().get(Math.max(0, step - 1)).state().iteration());
          byStep.putIfAbsent(step, start);
          byTask.putIfAbsent(task.id(), start);
        }
      }
    }
  }

  Optional<Start> nextAfter(int step) {
    return Optional.ofNullable(byStep.higherEntry(step)).map(Map.Entry::getValue);
  }

  /** Beyond every step if it never starts, or only somewhere within a fold. */
  int stepOf(long task) {
    return byTask.containsKey(task) ? byTask.get(task).step : Integer.MAX_VALUE;
  }

  long numberOf(long task) {
    return byTask.containsKey(task) ? byTask.get(task).number : 0;
  }

  boolean isInALaterIteration(long task, State now) {
    return byTask.containsKey(task) && byTask.get(task).iteration > now.iteration();
  }
}
