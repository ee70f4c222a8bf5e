package dev.looplanes.loop;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Purpose;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * libuv's worker threads. They take jobs in order, so a job's times are known when it is submitted.
 */
public final class ThreadPool {
  public static final int DEFAULT_THREADS = 4;

  private final Dispatcher dispatcher;
  private final Poll poll;
  private final Set<PoolJob> undelivered = new LinkedHashSet<>();
  private long[] freeAt = new long[DEFAULT_THREADS];
  private boolean started;

  ThreadPool(Dispatcher dispatcher, Poll poll) {
    this.dispatcher = dispatcher;
    this.poll = poll;
  }

  /** Has no effect once the pool has been used. */
  public void setThreads(int threads) {
    if (!started) {
      freeAt = new long[threads];
    }
  }

  /** Runs the callback in the first poll after a thread has spent the duration on the operation. */
  public void submit(String operation, long duration, Purpose callback, Runnable action) {
    Clock clock = dispatcher.clock();
    started = true;
    clock.pay(Cost.FIRST_POOL_USE);
    long now = clock.now();
    int thread = 0;
    for (int other = 1; other < freeAt.length; other++) {
      thread = Math.max(freeAt[other], now) < Math.max(freeAt[thread], now) ? other : thread;
    }
    long startsAt = Math.max(freeAt[thread], now);
    freeAt[thread] = startsAt + duration + clock.choices().delayOf(operation);
    PoolJob job =
        new PoolJob(
            operation,
            callback.detail(),
            callback.origin(),
            dispatcher.nextId(),
            thread + 1,
            now,
            startsAt,
            freeAt[thread]);
    undelivered.add(job);
    poll.expect(
        Poll.Origin.POOL,
        job.endsAt(),
        callback,
        () -> {
          undelivered.remove(job);
          action.run();
        });
    dispatcher.recorder().record(new Event.PoolJobSubmitted(job), callback.origin());
  }

  int threads() {
    return freeAt.length;
  }

  public Stream<PoolJob> outstanding() {
    return undelivered.stream();
  }

  int keepingAlive() {
    return undelivered.size();
  }

  Listing<PoolJob> listing() {
    long now = dispatcher.clock().now();
    List<PoolJob> first = undelivered.stream().limit(Dispatcher.MOST_SEARCHED).toList();
    long finished = first.stream().filter(job -> job.endsAt() <= now).count();
    return Listing.of(
        first.stream().filter(job -> job.endsAt() > now), undelivered.size() - (int) finished);
  }
}
