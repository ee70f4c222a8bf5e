package dev.looplanes.analysis.promise;

import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.PromiseFact.Link;
import dev.looplanes.trace.PromiseFact.Maker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that happens to one promise. Times are steps. */
public final class PromiseHistory {
  public static final int NEVER = Integer.MAX_VALUE;

  private final PromiseFact.Made made;
  private final int madeAt;
  final List<Dependency> waits = new ArrayList<>();
  final List<Dependency> waiters = new ArrayList<>();
  final NavigableMap<Integer, PromiseFact.Gathered> progress = new TreeMap<>();

  /** By step, whether its waits are left out from there on. */
  final NavigableMap<Integer, Boolean> gaps = new TreeMap<>();

  PromiseFact.@Nullable Settled outcome;
  int settledAt = NEVER;
  int lockedAt = NEVER;
  int lockedTo = PromiseFact.NONE;

  PromiseHistory(PromiseFact.Made made, int madeAt) {
    this.made = made;
    this.madeAt = madeAt;
  }

  public int id() {
    return made.promise();
  }

  public PromiseFact.Made made() {
    return made;
  }

  public Maker maker() {
    return made.maker();
  }

  public int madeAt() {
    return madeAt;
  }

  public int settledAt() {
    return settledAt;
  }

  public int lockedAt() {
    return lockedAt;
  }

  /**
   * {@link PromiseFact#NONE} if it is never locked, or to something that the journal does not have.
   */
  public int lockedTo() {
    return lockedTo;
  }

  public Optional<PromiseFact.Settled> outcome() {
    return Optional.ofNullable(outcome);
  }

  public boolean isRejected() {
    return outcome != null && outcome.isRejected();
  }

  /** What it waits for, in the order in which those waits begin. */
  public List<Dependency> waits() {
    return Collections.unmodifiableList(waits);
  }

  /** What waits for it. There is one if anything at all ever does. */
  public List<Dependency> waiters() {
    return Collections.unmodifiableList(waiters);
  }

  public boolean isHandledAt(int step) {
    return !waiters.isEmpty() && waiters.get(0).begins() <= step;
  }

  /** The count of inputs is the whole one, even at a step within the combinator's call. */
  public Optional<PromiseFact.Gathered> progressAt(int step) {
    return Optional.ofNullable(progress.floorEntry(step))
        .map(Map.Entry::getValue)
        .map(
            then ->
                new PromiseFact.Gathered(
                    then.stamp(), id(), then.done(), progress.lastEntry().getValue().inputs()));
  }

  /** Whether a fold has left out what it waits for by then. */
  public boolean hasAGapAt(int step) {
    Map.Entry<Integer, Boolean> gap = gaps.floorEntry(step);
    return gap != null && gap.getValue();
  }

  /** The last of its waits to have begun by then. */
  public Optional<Dependency> waitAt(int step) {
    int low = 0;
    int high = waits.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (waits.get(middle).begins() <= step) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == 0 ? Optional.empty() : Optional.of(waits.get(low - 1));
  }

  public PromiseState stateAt(int step) {
    if (settledAt <= step) {
      return isRejected() ? PromiseState.REJECTED : PromiseState.FULFILLED;
    }
    if (lockedAt <= step) {
      return PromiseState.LOCKED;
    }
    if (maker().isCombinator()) {
      return PromiseState.GATHERING;
    }
    if (hasAGapAt(step)) {
      return PromiseState.PENDING;
    }
    return waitAt(step)
        .map(wait -> stateIn(wait, step))
        .orElse(maker() == Maker.ASYNC_CALL ? PromiseState.RUNNING : PromiseState.PENDING);
  }

  private static PromiseState stateIn(Dependency wait, int step) {
    if (wait.link() == Link.LOCK) {
      return PromiseState.LOCKED;
    }
    if (step < wait.released()) {
      return wait.link() == Link.AWAIT ? PromiseState.PAUSED : PromiseState.NOT_QUEUED;
    }
    return step < wait.reacts() ? PromiseState.QUEUED : PromiseState.RUNNING;
  }
}
