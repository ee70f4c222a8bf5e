package dev.looplanes.analysis.time;

import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows through the steps a callback whose end neither the journal nor an event names. */
final class Sightings {
  /** It is first seen at one step, and its wait ends at the other. */
  record Seen(Task task, int first, int last, Wait.Fate fate) {}

  private final Trace trace;
  private final List<Step> steps;
  private final long id;

  Sightings(Trace trace, long id) {
    this.trace = trace;
    this.steps = trace.steps();
    this.id = id;
  }

  Optional<Seen> read() {
    Task task = null;
    int first = 0;
    int last = 0;
    for (int step = 0; step < steps.size(); step++) {
      Task seen = waitingAt(steps.get(step));
      if (seen != null) {
        first = task == null ? step : first;
        last = step;
        task = seen;
      }
    }
    return task == null ? Optional.empty() : Optional.of(withFate(task, first, last));
  }

  private Seen withFate(Task task, int first, int last) {
    int end = steps.size() - 1;
    int next = Math.min(last + 1, end);
    Event event = steps.get(next).event();
    if (task.lane() == Lane.RENDERING && event instanceof Event.Painted) {
      return new Seen(task, first, next, Wait.Fate.IS_PAINTED);
    }
    if (event instanceof Event.Queued queued
        && queued.cause() == Event.Queued.Cause.REFRESH
        && steps.get(next).state().backlog().in(task.lane()).total() <= Listing.MOST_SHOWN) {
      return new Seen(task, first, next, Wait.Fate.IS_REPLACED);
    }
    boolean isUnknown =
        trace.ending().isEmpty()
            || task.lane() == Lane.RENDERING
            || (last < end
                && steps.subList(next, end).stream()
                    .anyMatch(step -> step.event() instanceof Event.Folded));
    return isUnknown
        ? new Seen(task, first, next, Wait.Fate.UNKNOWN)
        : new Seen(task, first, end, Wait.Fate.NEVER_RUNS);
  }

  private @Nullable Task waitingAt(Step step) {
    if (step.event() instanceof Event.Queued queued && queued.task().id() == id) {
      return queued.task();
    }
    Backlog backlog = step.state().backlog();
    for (Listing<Task> lane : backlog.lanes().values()) {
      for (Task waiting : lane.first()) {
        if (waiting.id() == id) {
          return waiting;
        }
      }
    }
    for (PoolJob job : backlog.poolJobs().first()) {
      if (job.task() == id) {
        return job.asTask();
      }
    }
    return null;
  }
}
