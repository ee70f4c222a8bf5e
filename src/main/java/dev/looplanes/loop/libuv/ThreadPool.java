package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.Turn;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;

/**
 * libuv's worker threads. They take jobs in order, so a job's times are known when it is submitted.
 */
public final class ThreadPool {
  public static final int DEFAULT_THREADS = 4;

  /** Waking a thread, and its waking the loop, can each take this long. */
  private static final long HAND_OVER = 300_000;

  /** What a thread does to the disk. */
  public interface Effect {
    /** Gives the purpose of the job's callback, which may depend on how it went. */
    Purpose apply(long at, Turn turn, Delay acting);
  }

  private record Pending(long actsAt, Job callback, Delay acting, Effect effect) {}

  private final Dispatcher dispatcher;
  private final Poll poll;
  private final Set<PoolJob> undelivered = new LinkedHashSet<>();
  private final Queue<Pending> effects =
      new PriorityQueue<>(
          Comparator.comparingLong(Pending::actsAt)
              .thenComparingLong(pending -> pending.callback.id()));
  private long[] freeAt = new long[DEFAULT_THREADS];
  private boolean started;
  private boolean hasDelivered;
  private long lastEnd;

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

  /**
   * Runs the callback in the first poll after a thread has spent about the duration on the
   * operation.
   *
   * @param source {@link Variation#REPLY} if the thread only waits for another host
   */
  public void submit(
      String operation, Variation source, long duration, Purpose callback, Runnable action) {
    WaitRange window =
        source == Variation.REPLY ? WaitRange.ofReply(duration) : computing(duration);
    start(operation, List.of(draw(source, window)), callback, action);
  }

  private WaitRange computing(long duration) {
    dispatcher.clock().schedule().paced(duration);
    long paced = dispatcher.clock().atThisPace(duration);
    return new WaitRange(paced, paced, 2 * paced);
  }

  /** The same for a file operation, whose effect comes when the thread has done it. */
  public void submit(
      String operation, long duration, Effect effect, Purpose callback, Runnable action) {
    // A thread that is awake can be done before the call that woke it has returned.
    Delay acting = draw(Variation.DISK, new WaitRange(0, duration, duration));
    Delay reporting = draw(Variation.POOL, new WaitRange(0, 0, 0));
    Job job = start(operation, List.of(reporting, acting), callback, action);
    effects.add(new Pending(lastEnd - reporting.nanos(), job, acting, effect));
  }

  private Delay draw(Variation source, WaitRange work) {
    // The first jobs may have to wait for their threads to start.
    boolean waitsForThreads = !hasDelivered && work.usual() > 0;
    long handOver = HAND_OVER + (waitsForThreads ? Cost.FIRST_POOL_USE.lateNanos : 0);
    return dispatcher
        .clock()
        .schedule()
        .draw(source, new WaitRange(work.least(), work.usual(), work.most() + handOver));
  }

  /** Applies the effects whose time has come. Only a look at the disk can tell, so they wait. */
  public void catchUp() {
    // Applying one takes time, in which the next may fall due.
    while (!effects.isEmpty() && effects.element().actsAt <= dispatcher.clock().now()) {
      Pending next = effects.remove();
      next.callback.setPurpose(next.effect.apply(next.actsAt, next.callback.turn(), next.acting));
    }
  }

  private Job start(String operation, List<Delay> delays, Purpose callback, Runnable action) {
    Clock clock = dispatcher.clock();
    long duration = delays.stream().mapToLong(Delay::nanos).sum();
    started = true;
    clock.pay(Cost.FIRST_POOL_USE);
    long now = clock.now();
    int thread = 0;
    for (int other = 1; other < freeAt.length; other++) {
      thread = Math.max(freeAt[other], now) < Math.max(freeAt[thread], now) ? other : thread;
    }
    long startsAt = Math.max(freeAt[thread], now);
    freeAt[thread] = startsAt + duration;
    PoolJob job =
        new PoolJob(
            operation,
            callback.trigger(),
            callback.kind() != TaskKind.IO_TRIP,
            callback.origin(),
            dispatcher.nextId(),
            thread + 1,
            now,
            startsAt,
            freeAt[thread],
            startsAt == now);
    undelivered.add(job);
    lastEnd = job.endsAt();
    Job result =
        poll.expectResult(
            job.endsAt(),
            delays,
            callback,
            () -> {
              undelivered.remove(job);
              hasDelivered = true;
              action.run();
            });
    dispatcher.recorder().submitted(job);
    return result;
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
    if (undelivered.isEmpty()) {
      return Listing.empty();
    }
    long now = dispatcher.clock().now();
    List<PoolJob> first = outstanding().limit(Dispatcher.MOST_SEARCHED).toList();
    long finished = first.stream().filter(job -> job.endsAt() <= now).count();
    return Listing.of(
        first.stream()
            .filter(job -> job.endsAt() > now)
            .map(job -> job.startsAt() <= now ? job.started() : job),
        undelivered.size() - (int) finished);
  }
}
