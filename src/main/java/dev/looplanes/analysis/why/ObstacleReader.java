package dev.looplanes.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.promise.Dependency;
import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.analysis.why.Obstacle.DeadEnd;
import dev.looplanes.analysis.why.Obstacle.Stands.Stage;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.PromiseFact.Link;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Goes down from what waits at one step to the timer, job or callback that it all hangs on. */
final class ObstacleReader {
  private final Waits waits;
  private final PromiseHistories promises;
  private final int step;
  private final List<Obstacle> chain = new ArrayList<>();

  ObstacleReader(Waits waits, PromiseHistories promises, int step) {
    this.waits = waits;
    this.promises = promises;
    this.step = step;
  }

  List<Obstacle> of(Wait callback) {
    return List.of(standing(callback));
  }

  List<Obstacle> of(PromiseHistory first) {
    Set<Integer> seen = new HashSet<>();
    for (PromiseHistory promise = first; promise != null; promise = descend(promise)) {
      if (!seen.add(promise.id())) {
        chain.add(new DeadEnd(promise, DeadEnd.Kind.RING, promise.madeAt()));
        break;
      }
    }
    return Repeats.shorten(
        chain,
        ObstacleReader::likenessOf,
        (link, length, count) -> new Obstacle.Repeated(link.step(), length, count));
  }

  private static Object likenessOf(Obstacle obstacle) {
    return obstacle instanceof Obstacle.Depends depends
        ? Arrays.asList(depends.link(), depends.waiter().made().code(), depends.code())
        : new Object();
  }

  /** Adds what the promise waits for. Gives that if it is another promise. */
  private @Nullable PromiseHistory descend(PromiseHistory promise) {
    Dependency wait = promise.hasAGapAt(step) ? null : promise.waitAt(step).orElse(null);
    switch (promise.stateAt(step)) {
      case GATHERING -> {
        return gathering(promise);
      }
      case LOCKED -> {
        PromiseHistory source = pending(promise.lockedTo());
        if (source != null) {
          chain.add(
              new Obstacle.Depends(
                  promise, Link.LOCK, source, null, Math.min(promise.lockedAt(), step)));
          return source;
        }
        toItsSettler(promise);
      }
      case PAUSED, NOT_QUEUED -> {
        PromiseHistory source = pending(requireNonNull(wait).source());
        if (source != null) {
          chain.add(new Obstacle.Depends(promise, wait.link(), source, wait.code(), wait.begins()));
          return source;
        }
        toItsJob(promise, wait);
      }
      case QUEUED -> toItsJob(promise, requireNonNull(wait));
      case RUNNING -> chain.add(new DeadEnd(promise, DeadEnd.Kind.RUNNING, step));
      default -> toItsSettler(promise);
    }
    return null;
  }

  private @Nullable PromiseHistory pending(int id) {
    return promises.of(id).filter(promise -> promise.settledAt() > step).orElse(null);
  }

  /** It waits for the input whose outcome settles it, or else for one that never has an outcome. */
  private @Nullable PromiseHistory gathering(PromiseHistory promise) {
    long settler = settlerOf(promise);
    List<PromiseHistory> pending = new ArrayList<>();
    PromiseHistory deciding = null;
    for (Dependency input : promise.waits()) {
      PromiseHistory source = input.begins() <= step ? pending(input.source()) : null;
      if (source == null) {
        continue;
      }
      if (deciding == null
          && (settler == Task.NOBODY ? source.outcome().isEmpty() : input.job() == settler)) {
        deciding = source;
      } else {
        pending.add(source);
      }
    }
    if (deciding == null) {
      toItsSettler(promise);
      return null;
    }
    pending.add(0, deciding);
    chain.add(new Obstacle.Gathers(promise, pending, promise.madeAt()));
    return deciding;
  }

  private static long settlerOf(PromiseHistory promise) {
    return promise.outcome().map(outcome -> outcome.stamp().callback()).orElse(Task.NOBODY);
  }

  private void toItsJob(PromiseHistory promise, Dependency wait) {
    Wait job = waits.ofRun(wait.job()).orElse(null);
    if (job != null) {
      toWhatIsUnderWay(job);
    } else {
      boolean endsFirst =
          wait.released() != PromiseHistory.NEVER
              && wait.job() == Task.NOBODY
              && waits.trace().ending().isPresent();
      chain.add(
          endsFirst
              ? new DeadEnd(promise, DeadEnd.Kind.RUN_ENDS_FIRST, lastStep())
              : new DeadEnd(promise, DeadEnd.Kind.LEFT_OUT, wait.begins()));
    }
  }

  private int lastStep() {
    return waits.trace().steps().size() - 1;
  }

  private void toItsSettler(PromiseHistory promise) {
    Wait settler = waits.ofRun(settlerOf(promise)).orElse(null);
    if (settler == null) {
      chain.add(withoutASettler(promise));
      return;
    }
    Wait told = Inquiry.toldAs(waits, settler, link -> !hasEnded(link));
    chain.add(new Obstacle.SettledBy(promise, told));
    toWhatIsUnderWay(told);
  }

  private DeadEnd withoutASettler(PromiseHistory promise) {
    Ending ending = waits.trace().ending().orElse(null);
    if (ending == null
        || promise.outcome().isPresent()
        || (promise.hasAGapAt(step) && !ending.isCutShort())) {
      return new DeadEnd(promise, DeadEnd.Kind.LEFT_OUT, Math.min(promise.settledAt(), lastStep()));
    }
    boolean ranItsCourse =
        ending instanceof Ending.RanDry
            || ending instanceof Ending.UnsettledAwait
            || (ending instanceof Ending.LimitReached reached
                && reached.limit() == Limit.WAITING_FOREVER);
    return new DeadEnd(
        promise,
        ranItsCourse ? DeadEnd.Kind.NOTHING_SETTLES_IT : DeadEnd.Kind.RUN_ENDS_FIRST,
        promise.madeAt());
  }

  private boolean hasEnded(Wait link) {
    return waits.stepOf(requireNonNull(link.run()).endedIn()) <= step;
  }

  /** Of the callbacks that lead to the given one, the one that is scheduled or running. */
  private void toWhatIsUnderWay(Wait goal) {
    Wait first = goal;
    int between = -1;
    for (Wait cause = waits.causeOf(goal).orElse(null);
        cause != null && first.scheduledStep() > step && !hasEnded(cause);
        cause = waits.causeOf(cause).orElse(null)) {
      between += first.equals(goal) || CauseReader.isWorthTelling(first) ? 1 : 0;
      first = cause;
    }
    boolean isOneOperation =
        between == 0 && first.task().kind() == TaskKind.IO_TRIP && goal.task().lane() == Lane.POLL;
    if (!first.equals(goal) && !isOneOperation) {
      chain.add(new Obstacle.ComesAfter(goal, first, between));
    }
    chain.add(standing(first));
  }

  private Obstacle.Stands standing(Wait callback) {
    Task task = callback.task();
    long now = waits.profile().timeOf(step);
    PoolJob job = waits.poolJobOf(task).orElse(null);
    boolean waitsForItsTurn =
        task.lane() == Lane.ANIMATION_FRAMES
            || task.lane() == Lane.RENDERING
            || task.lane() == Lane.IDLE;
    long left = Math.max(0, (waitsForItsTurn ? callback.readyAt() : task.readyAt()) - now);
    Stage stage;
    if (callback.run() != null && callback.step() <= step) {
      stage = Stage.RUNNING;
    } else if (callback.isHidden() && task.lane().isShortQueue()) {
      stage = Stage.BEHIND_THE_RUNTIME;
    } else if (left == 0) {
      return new Obstacle.Stands(callback, Stage.READY, 0, job, waits.inTheWayOf(callback, now));
    } else if (job != null) {
      stage = job.startsAt() > now ? Stage.WAITS_FOR_A_THREAD : Stage.ON_A_THREAD;
      left = job.startsAt() > now ? job.startsAt() - now : left;
    } else if (waitsForItsTurn) {
      stage = task.lane() == Lane.IDLE ? Stage.WAITS_FOR_IDLE : Stage.WAITS_FOR_A_FRAME;
    } else {
      stage =
          task.timing() != null && task.kind() != TaskKind.IO ? Stage.NOT_DUE : Stage.ON_ITS_WAY;
    }
    return new Obstacle.Stands(callback, stage, left, job, List.of());
  }
}
