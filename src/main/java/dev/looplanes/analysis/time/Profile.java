package dev.looplanes.analysis.time;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.*;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

  /**
   * What keeps the thread from a callback that is ready between the two times, if callbacks take
   * most of that.
   */
  public Optional<Blocker> blocker(long from, long to) {
    Map<Object, List<ThreadUse>> byCode = new LinkedHashMap<>();
    long busy = 0;
    for (int i = firstEndingAfter(from); i < uses.size() && uses.get(i).from() < to; i++) {
      ThreadUse use = uses.get(i);
      if (!(use instanceof ThreadUse.Sleep)) {
        byCode.computeIfAbsent(codeOf(use), code -> new ArrayList<>()).add(use);
        busy += use.overlap(from, to);
      }
    }
    if (2 * busy <= to - from) {
      return Optional.empty();
    }
    List<ThreadUse> most =
        Collections.max(byCode.values(), Comparator.comparingLong(like -> overlap(like, from, to)));
    long share = overlap(most, from, to);
    ThreadUse longest =
        Collections.max(most, Comparator.comparingLong(use -> use.overlap(from, to)));
    if (2 * share <= to - from) {
      return Optional.of(new Blocker(List.of(), null, busy));
    }
    if (longest instanceof ThreadUse.Callback callback) {
      Hotspot hotspot = hotspot(callback, from, to);
      boolean isInAFunction = hotspot.function() != null && 2 * hotspot.nanos() > to - from;
      return Optional.of(
          isInAFunction
              ? new Blocker(List.of(callback.task()), hotspot.function(), hotspot.nanos())
              : new Blocker(List.of(callback.task()), null, share));
    }
    return Optional.of(new Blocker(((ThreadUse.Repeats) longest).fold().cycle(), null, share));
  }

  private static long overlap(List<ThreadUse> uses, long from, long to) {
    return uses.stream().mapToLong(use -> use.overlap(from, to)).sum();
  }

  /** Equal for the runs of one function, whether they are folded or not. */
  private static Object codeOf(ThreadUse use) {
    List<Task> tasks =
        use instanceof ThreadUse.Callback callback
            ? List.of(callback.task())
            : ((ThreadUse.Repeats) use).fold().cycle();
    return tasks.stream()
        .map(task -> task.code() == null ? task.id() : task.code())
        .distinct()
        .toList();
  }

  private int firstEndingAfter(long time) {
    int low = 0;
    int high = uses.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (uses.get(middle).to() <= time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
