package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Handles;
import dev.looplanes.loop.ShortQueues;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Task;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** All that a loop has to run or to wait for. */
final class Workload {
  final ShortQueues queues;
  final Timers timers;
  final DeferredCallbacks pending;
  final Poll poll;
  final Immediates immediates;
  final DeferredCallbacks closing;
  final ThreadPool pool;
  final Handles handles = new Handles();

  Workload(Dispatcher dispatcher, LoopRules rules) {
    this.queues = new ShortQueues(dispatcher);
    this.poll = new Poll(dispatcher, queues);
    this.timers = new Timers(dispatcher, queues, rules, poll::isIdle);
    this.pending = new DeferredCallbacks(Lane.PENDING, dispatcher, queues);
    this.immediates = new Immediates(dispatcher, queues, rules);
    this.closing = new DeferredCallbacks(Lane.CLOSE, dispatcher, queues);
    this.pool = new ThreadPool(dispatcher, poll);
  }

  boolean keepsTheLoopAlive() {
    return timers.waitingAndKeepingAlive()
            + immediates.keepingAlive()
            + pool.keepingAlive()
            + handles.keepingAlive()
            + pending.size()
            + closing.size()
        > 0;
  }

  boolean hasCallbacksAfterPoll() {
    return !(immediates.isEmpty() && pending.isEmpty() && closing.isEmpty());
  }

  Backlog backlog() {
    Map<Lane, Listing<Task>> lanes = new EnumMap<>(Lane.class);
    lanes.put(Lane.NEXT_TICK, queues.waitingTicks());
    lanes.put(Lane.MICROTASK, queues.waitingMicrotasks());
    lanes.put(Lane.TIMERS, timers.listing());
    lanes.put(Lane.PENDING, pending.listing());
    lanes.put(Lane.POLL, poll.listing());
    lanes.put(Lane.CHECK, immediates.listing());
    lanes.put(Lane.CLOSE, closing.listing());
    lanes.values().removeIf(waiting -> waiting.total() == 0);

    Map<Resource, Integer> alive = new EnumMap<>(Resource.class);
    alive.put(Resource.TIMER, timers.waitingAndKeepingAlive());
    alive.put(Resource.IMMEDIATE, immediates.keepingAlive());
    alive.put(Resource.POOL_JOB, pool.keepingAlive());
    alive.put(Resource.REQUEST, pending.size());
    alive.put(Resource.CLOSING_HANDLE, closing.size());
    handles.stream()
        .filter(Handle::keepsAlive)
        .forEach(handle -> alive.merge(handle.kind(), 1, Integer::sum));
    alive.values().removeIf(count -> count == 0);
    return new Backlog(
        lanes,
        pool.threads(),
        pool.listing(),
        handles.listing(),
        Collections.unmodifiableMap(alive));
  }
}
