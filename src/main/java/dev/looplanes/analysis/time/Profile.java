package dev.looplanes.analysis.time;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.*;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** How a run's JavaScript thread spends its time. */
public final class Profile {
  private final List<Step> steps;
  private final List<ThreadUse> uses = new ArrayList<>();

  public Profile(Trace trace) {
    steps = trace.steps();
    for (int step = 0; step < steps.size(); step++) {
      read(step);
    }
  }

  /** In order of time. No two overlap. */
  public List<ThreadUse> uses() {
    return Collections.unmodifiableList(uses);
  }

  public long timeOf(int step) {
    return steps.get(step).state().at();
  }

  /** When what the step shows began: a fold's state is the one after it. */
  public long startOf(int step) {
    return timeOf(step)
        - (steps.get(step).event() instanceof Event.Folded fold ? fold.duration() : 0);
  }

  public long end() {
    return steps.isEmpty() ? 0 : timeOf(steps.size() - 1);
  }

  private void read(int step) {
    Event event = steps.get(step).event();
    long at = timeOf(step);
    if (event instanceof Event.Started started) {
      int end = endOfCallback(steps, step);
      boolean isCutOff =
          end < steps.size()
              && steps.get(end).event() instanceof Event.Ended
              && steps.get(end).state().running() != null;
      int last = uses.size() - 1;
      if (last >= 0
          && uses.get(last) instanceof ThreadUse.Repeats fold
          && fold.to() > started.at()) {
        // The fold ended in the middle of this callback.
        uses.set(last, new ThreadUse.Repeats(fold.fold(), fold.step(), fold.from(), started.at()));
      }
      uses.add(
          new ThreadUse.Callback(
              started.task(),
              started.number(),
              step,
              end,
              started.at(),
              timeOf(isCutOff ? end : end - 1)));
    } else if (event instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
      uses.add(new ThreadUse.Repeats(fold, step, startOf(step), at));
    } else if (event instanceof Event.PollEntered poll && poll.sleep() > 0) {
      uses.add(new ThreadUse.Sleep(step, at, at + poll.sleep()));
    } else if (event instanceof Event.PageSleeps sleep && sleep.duration() > 0) {
      uses.add(new ThreadUse.Sleep(step, at, at + sleep.duration()));
    }
  }

  /** The first step that is no longer part of the callback that starts at the given one. */
  public static int endOfCallback(List<Step> steps, int start) {
    long id = ((Event.Started) steps.get(start).event()).task().id();
    int end = start + 1;
    while (end < steps.size() && belongsTo(id, steps.get(end))) {
      end++;
    }
    return end;
  }

  private static boolean belongsTo(long id, Step step) {
    Event event = step.event();
    if (event instanceof Event.Finished finished) {
      return finished.task().id() == id;
    }
    Task running = step.state().running();
    return running != null
        && running.id() == id
        && !(event instanceof Event.Started || event instanceof Event.Ended)
        && !(event instanceof Event.Folded fold && !fold.cycle().isEmpty());
  }

  /** The function that takes most of the callback's time between the two times. */
  public Hotspot hotspot(ThreadUse.Callback callback, long from, long to) {
    return new HotspotReader(steps, callback).between(from, to);
  }

  /** The callback that starts at that step, if one does. */
  Optional<ThreadUse.Callback> callbackAt(int step) {
    int found = firstThat(uses.size(), index -> uses.get(index).step() >= step);
    return found < uses.size()
            && uses.get(found) instanceof ThreadUse.Callback run
            && run.step() == step
        ? Optional.of(run)
        : Optional.empty();
  }

  /** The first step at or after that time. */
  public int stepAt(long time) {
    return firstThat(steps.size(), step -> timeOf(step) >= time);
  }

  /** The first index from which on the test holds, or else the size. */
  static int firstThat(int size, IntPredicate holds) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (holds.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
