package dev.looplanes.analysis.promise;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.PromiseFact.Link;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The promises of one run, read from its journal. */
public final class PromiseHistories {
  private final Trace trace;
  private final Map<Integer, PromiseHistory> byId = new LinkedHashMap<>();
  private final Map<Span, NavigableMap<Integer, Integer>> counts = new HashMap<>();
  private final Map<Long, CallbackRun> callbacks = new HashMap<>();

  public PromiseHistories(Trace trace) {
    this.trace = trace;
    List<Dependency> ofTheRuntime = new ArrayList<>();
    for (PromiseFact fact : trace.journal().promises()) {
      int step = trace.stepOf(fact.stamp().serial());
      PromiseHistory promise = byId.get(fact.promise());
      if (fact instanceof PromiseFact.Made made) {
        byId.put(made.promise(), new PromiseHistory(made, step));
      } else if (promise != null) {
        read(fact, promise, step);
      } else if (fact instanceof PromiseFact.Waits waits) {
        ofTheRuntime.add(begun(waits, step));
      } else if (fact instanceof PromiseFact.Counted counted) {
        counts.computeIfAbsent(counted.code(), added -> new TreeMap<>()).put(step, counted.made());
      }
    }
    Stream.concat(all().stream().flatMap(promise -> promise.waits.stream()), ofTheRuntime.stream())
        .sorted(Comparator.comparingInt(Dependency::begins))
        .forEach(wait -> of(wait.source()).ifPresent(source -> source.waiters.add(wait)));
    if (!byId.isEmpty()) {
      trace.journal().callbacks().forEach(run -> callbacks.put(run.task().id(), run));
    }
  }

  private static Dependency begun(PromiseFact.Waits fact, int step) {
    return new Dependency(
        fact.promise(),
        fact.source(),
        fact.link(),
        fact.code(),
        step,
        PromiseHistory.NEVER,
        PromiseHistory.NEVER,
        Task.NOBODY,
        false);
  }

  private void read(PromiseFact fact, PromiseHistory promise, int step) {
    if (fact instanceof PromiseFact.Waits waits) {
      promise.waits.add(begun(waits, step));
      if (!promise.gaps.isEmpty()) {
        promise.gaps.put(step, false);
      }
      if (waits.link() == Link.LOCK && promise.lockedTo == PromiseFact.NONE) {
        promise.lockedTo = waits.source();
      }
    } else if (fact instanceof PromiseFact.Released released) {
      advance(promise, released.source(), Dependency::released, wait -> wait.releasedAt(step));
    } else if (fact instanceof PromiseFact.Reacted reacted) {
      advance(
          promise,
          reacted.source(),
          Dependency::reacts,
          wait -> wait.reactingAt(startOf(reacted, step), reacted));
    } else if (fact instanceof PromiseFact.Locked locked) {
      // A thenable may resolve it with yet another.
      promise.lockedAt = Math.min(promise.lockedAt, step);
      promise.lockedTo = locked.source() == PromiseFact.NONE ? promise.lockedTo : locked.source();
    } else if (fact instanceof PromiseFact.Gathered gathered) {
      promise.progress.put(step, gathered);
    } else if (fact instanceof PromiseFact.Settled settled) {
      promise.outcome = settled;
      promise.settledAt = step;
    } else if (fact instanceof PromiseFact.LeftOut) {
      promise.gaps.put(step, true);
    }
  }

  /** A callback's first step is made before any of it runs. */
  private int startOf(PromiseFact.Reacted fact, int step) {
    for (int earlier = step - 1;
        earlier >= 0 && trace.steps().get(earlier).state().serial() == fact.stamp().serial();
        earlier--) {
      if (trace.steps().get(earlier).event() instanceof Event.Started started
          && started.task().id() == fact.stamp().callback()) {
        return earlier;
      }
    }
    return step;
  }

  /**
   * Only a combinator or a {@code finally} has several waits open, so the others look at their
   * last.
   */
  private static void advance(
      PromiseHistory promise,
      int source,
      ToIntFunction<Dependency> time,
      UnaryOperator<Dependency> change) {
    List<Dependency> waits = promise.waits;
    int found = -1;
    for (int i = waits.size() - 1; i >= (promise.maker().canPause() ? waits.size() - 1 : 0); i--) {
      Dependency wait = waits.get(i);
      boolean hasExactMatch = found >= 0 && waits.get(found).source() == source;
      if (time.applyAsInt(wait) == PromiseHistory.NEVER
          && (wait.source() == source
              || waits.size() == 1
              || promise.maker().canPause()
              || (wait.source() == PromiseFact.NONE && !hasExactMatch))) {
        found = i;
      }
    }
    if (found >= 0) {
      waits.set(found, change.apply(waits.get(found)));
    }
  }

  /** In the order in which the program got them. */
  public Collection<PromiseHistory> all() {
    return Collections.unmodifiableCollection(byId.values());
  }

  public Optional<PromiseHistory> of(int id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** How many promises the code has made by that step, if the journal does not have them all. */
  public Optional<Integer> countOf(Span code, int step) {
    return Optional.ofNullable(counts.get(code))
        .map(byStep -> byStep.floorEntry(step))
        .map(Map.Entry::getValue);
  }

  /**
   * The callback that settles it, passing over the short-queue callbacks in which the runtime hands
   * a result on.
   */
  public Optional<CallbackRun> settlerOf(PromiseHistory promise) {
    CallbackRun run =
        promise.outcome == null ? null : callbacks.get(promise.outcome.stamp().callback());
    while (run != null && run.isHidden() && run.task().lane().isShortQueue()) {
      run = callbacks.get(run.cause());
    }
    return Optional.ofNullable(run);
  }
}
