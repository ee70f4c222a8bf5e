package dev.looplanes.loop;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Purpose;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * libuv's worker threads. They take jobs in order, so a job's times are known when it is submitted.
 */
public final class ThreadPool {
  public static final int DEFAULT_THREADS = 4;

  /** How much later than twice its usual time a job may end, start-up costs aside. */
  private static final long LATENESS = 5 * Clock.MILLISECOND;

  private static final class Progress {
    final long leewayWhenSubmitted;
    long readyAt;

    Progress(long readyAt, long leewayWhenSubmitted) {
      this.readyAt = readyAt;
      this.leewayWhenSubmitted = leewayWhenSubmitted;
    }
  }

  private record Offer(long job, int alternative) {}

  private final Dispatcher dispatcher;
  private final Poll poll;
  private final Map<PoolJob, Progress> undelivered = new LinkedHashMap<>();
  private long[] freeAt = new long[DEFAULT_THREADS];
  private boolean started;

  /** Shrinks, so that a job put just after another goes before one that was put there earlier. */
  private long margin = 64;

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
    long leeway = clock.leeway();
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
            callback.detail(),
            callback.origin(),
            dispatcher.nextId(),
            thread + 1,
            now,
            startsAt,
            freeAt[thread]);
    undelivered.put(job, new Progress(job.endsAt(), leeway));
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

  /**
   * Offers to hold back each job that the coming poll would deliver until just after something
   * else.
   *
   * @param otherMoments when other callbacks will have run, or become ready to
   */
  void mayFinishLate(List<Long> otherMoments) {
    Clock clock = dispatcher.clock();
    undelivered.forEach(
        (job, progress) -> {
          long deadline = deadlineOf(job, progress);
          long[] moments =
              progress.readyAt > clock.now()
                  ? new long[0]
                  : LongStream.concat(
                          poll.readyTimesBeside(job.task()),
                          otherMoments.stream().mapToLong(Long::longValue))
                      .filter(moment -> moment >= progress.readyAt && moment < deadline)
                      .distinct()
                      .toArray();
          for (int i = 0; i < moments.length; i++) {
            if (clock.choices().takes(new Offer(job.task(), i))) {
              margin = Math.max(margin / 2, 1);
              progress.readyAt = moments[i] + margin;
              poll.postpone(job.task(), progress.readyAt);
              break;
            }
          }
        });
  }

  /** A job is never later than one that waited for its thread. */
  private long deadlineOf(PoolJob job, Progress progress) {
    long latest =
        2 * job.endsAt()
            - job.startsAt()
            + LATENESS
            + dispatcher.clock().leeway()
            - progress.leewayWhenSubmitted;
    return outstanding()
        .filter(
            next ->
                next.thread() == job.thread()
                    && next.startsAt() == job.endsAt()
                    && next.submittedAt() < next.startsAt())
        .mapToLong(PoolJob::endsAt)
        .reduce(latest, Math::min);
  }

  int threads() {
    return freeAt.length;
  }

  public Stream<PoolJob> outstanding() {
    return undelivered.keySet().stream();
  }

  int keepingAlive() {
    return undelivered.size();
  }

  Listing<PoolJob> listing() {
    long now = dispatcher.clock().now();
    List<PoolJob> first = outstanding().limit(Dispatcher.MOST_SEARCHED).toList();
    long finished = first.stream().filter(job -> job.endsAt() <= now).count();
    return Listing.of(
        first.stream().filter(job -> job.endsAt() > now), undelivered.size() - (int) finished);
  }
}
