package dev.looplanes.analysis;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects one callback's {@link TaskHistory} from the steps. */
final class TaskHistoryReader {
  private final List<Step> steps;
  private final long id;
  private @Nullable Task task;
  private long poolJobEnds;
  private int firstSeen;
  private int startStep = -1;
  private long startedAt;
  private boolean cleared;

  TaskHistoryReader(List<Step> steps, long id) {
    this.steps = steps;
    this.id = id;
  }

  Optional<TaskHistory> read() {
    for (int index = 0; index < steps.size() && startStep < 0 && !cleared; index++) {
      note(index);
    }
    Task found = task;
    if (found == null) {
      return Optional.empty();
    }
    long readyAt =
        Math.max(
            Math.max(found.scheduledAt(), poolJobEnds),
            found.timing() == null ? 0 : found.timing().dueAt());
    return Optional.of(
        new TaskHistory(
            found,
            started(found.scheduledBy()),
            readyAt,
            fate(),
            startStep,
            startedAt,
            ahead(readyAt)));
  }

  private void note(int index) {
    Step step = steps.get(index);
    if (step.event() instanceof Event.Started started && started.task().id() == id) {
      firstSeen = task == null ? index : firstSeen;
      task = started.task();
      startStep = index;
      startedAt = started.at();
    } else if (step.event() instanceof Event.Cleared gone && gone.task().id() == id) {
      cleared = true;
    } else if (step.event() instanceof Event.PoolJobSubmitted trip && trip.job().task() == id) {
      poolJobEnds = trip.job().endsAt();
    } else if (task == null) {
      task = waitingAt(step).orElse(null);
      firstSeen = index;
    }
  }

  private Optional<Task> waitingAt(Step step) {
    if (step.event() instanceof Event.Queued queued && queued.task().id() == id) {
      return Optional.of(queued.task());
    }
    for (Listing<Task> lane : step.state().backlog().lanes().values()) {
      for (Task waiting : lane.first()) {
        if (waiting.id() == id) {
          return Optional.of(waiting);
        }
      }
    }
    return Optional.empty();
  }

  private TaskHistory.Fate fate() {
    if (startStep >= 0 || cleared) {
      return cleared ? TaskHistory.Fate.IS_CLEARED : TaskHistory.Fate.RUNS;
    }
    boolean foldFollows =
        steps.subList(firstSeen, steps.size()).stream()
            .anyMatch(step -> step.event() instanceof Event.Folded fold && !fold.cycle().isEmpty());
    return foldFollows && waitingAt(steps.get(steps.size() - 1)).isEmpty()
        ? TaskHistory.Fate.RUNS_WITHIN_A_FOLD
        : TaskHistory.Fate.NEVER_RUNS;
  }

  private @Nullable Task started(long wanted) {
    return steps.stream()
        .map(step -> step.state().running())
        .filter(running -> running != null && running.id() == wanted)
        .findFirst()
        .orElse(null);
  }

  private Listing<Task> ahead(long readyAt) {
    Map<Long, Task> ahead = new LinkedHashMap<>();
    long folded = 0;
    int end = startStep >= 0 ? startStep : cleared ? 0 : steps.size();
    for (int index = 0; index < end; index++) {
      Step step = steps.get(index);
      boolean isWaiting =
          step.state().at() > readyAt || (step.state().at() == readyAt && index >= firstSeen);
      Task running =
          step.event() instanceof Event.Finished done ? done.task() : step.state().running();
      if (isWaiting && step.event() instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
        fold.cycle().forEach(repeated -> ahead.putIfAbsent(repeated.id(), repeated));
        folded += fold.count() - fold.cycle().size();
      } else if (isWaiting && running != null && running.kind() != TaskKind.IO_TRIP) {
        ahead.putIfAbsent(running.id(), running);
      }
    }
    return Listing.of(
        ahead.values().stream(), (int) Math.min(ahead.size() + folded, Integer.MAX_VALUE));
  }
}
