package dev.looplanes.scene.stage.graph;

import static dev.looplanes.analysis.promise.PromiseHistory.NEVER;
import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.promise.Dependency;
import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.PromiseFact.Link;
import dev.looplanes.trace.Trace;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/**
 * How long each promise stays in the picture: until it has settled and those that waited for it
 * have moved on.
 */
final class Lifetimes {
  /**
   * A settled promise stays until so many handlers after it have run, so that a rejection leaves a
   * trail.
   */
  private static final int LINKS_OF_A_TRAIL = 3;

  private final PromiseHistories promises;
  private final int lastStep;
  private final boolean crashes;
  private final NavigableSet<Integer> starts = new TreeSet<>();

  /** The starts of callbacks before which the runtime has looked for unhandled rejections. */
  private final NavigableSet<Integer> startsAfterADrain = new TreeSet<>();

  private final Map<Integer, Integer> ends = new HashMap<>();

  Lifetimes(Trace trace, PromiseHistories promises) {
    this.promises = promises;
    this.lastStep = trace.steps().size() - 1;
    this.crashes = trace.ending().filter(Ending.Crashed.class::isInstance).isPresent();
    for (int step = 0; step <= lastStep; step++) {
      Event event = trace.steps().get(step).event();
      if (event instanceof Event.Started started) {
        starts.add(step);
        if (!started.task().lane().isShortQueue()) {
          startsAfterADrain.add(step);
        }
      } else if (event instanceof Event.Folded
          || event instanceof Event.Ended
          || event instanceof Event.PhaseEntered
          || event instanceof Event.PollEntered) {
        starts.add(step);
      }
    }
    promises
        .all()
        .forEach(
            promise ->
                ends.put(promise.id(), Math.min(lastStep, endOf(promise, LINKS_OF_A_TRAIL))));
  }

  /** The last step that shows it. */
  int lastStepOf(PromiseHistory promise) {
    return requireNonNull(ends.get(promise.id()));
  }

  boolean shows(PromiseHistory promise, int step) {
    return promise.madeAt() <= step && step <= lastStepOf(promise);
  }

  /** Whether it is rejected, and gets no handler before the runtime looks. */
  boolean isUnhandledAt(PromiseHistory promise, int step) {
    if (!promise.isRejected() || step < promise.settledAt() || promise.isHandledAt(step)) {
      return false;
    }
    return promise.waiters().isEmpty()
        || after(startsAfterADrain, promise.settledAt()) <= promise.waiters().get(0).begins();
  }

  private int endOf(PromiseHistory promise, int links) {
    if (promise.settledAt() == NEVER) {
      return NEVER;
    }
    if (promise.waiters().isEmpty() && promise.isRejected()) {
      return crashes ? NEVER : before(after(starts, after(startsAfterADrain, promise.settledAt())));
    }
    int end =
        promise.waiters().isEmpty() ? endOfCallback(promise.settledAt()) : promise.settledAt();
    for (Dependency wait : promise.waiters()) {
      end = Math.max(end, endOf(wait, links));
    }
    return end;
  }

  private int endOf(Dependency wait, int links) {
    PromiseHistory waiter = promises.of(wait.waiter()).orElse(null);
    if (waiter == null) {
      return wait.begins();
    }
    if (wait.link() == Link.AWAIT) {
      return wait.reacts();
    }
    return wait.link() == Link.HANDLER && links > 1
        ? Math.max(
            waiter.settledAt(),
            waiter.waiters().stream().anyMatch(next -> next.link() == Link.AWAIT)
                ? 0
                : endOf(waiter, links - 1))
        : Math.max(wait.reacts(), waiter.settledAt());
  }

  private int endOfCallback(int step) {
    return before(after(starts, step));
  }

  private static int after(NavigableSet<Integer> steps, int step) {
    return Objects.requireNonNullElse(steps.higher(step), NEVER);
  }

  private static int before(int step) {
    return step == NEVER ? NEVER : step - 1;
  }
}
