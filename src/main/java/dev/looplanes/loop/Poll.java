package dev.looplanes.loop;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The I/O that is on its way, and the poll phase's delivery of it. */
public final class Poll {
  /** Where a completion comes from. One poll delivers messages after all the rest. */
  public enum Origin {
    POOL,
    SOCKET,
    PORT
  }

  private record Completion(Job job, long readyAt, Origin origin) {}

  private static final Comparator<Completion> BY_READINESS =
      Comparator.comparingLong(Completion::readyAt)
          .thenComparingLong(completion -> completion.job.id());

  private final Dispatcher dispatcher;
  private final ShortQueues queues;
  private final TreeSet<Completion> expected = new TreeSet<>(BY_READINESS);
  private final JobQueue snapshot;

  Poll(Dispatcher dispatcher, ShortQueues queues) {
    this.dispatcher = dispatcher;
    this.queues = queues;
    this.snapshot = new JobQueue(dispatcher);
  }

  /**
   * The first poll at or after the given time runs the action. It keeps nothing alive by itself.
   */
  public Job expect(Origin origin, long readyAt, Purpose purpose, Runnable action) {
    Job job = dispatcher.newJob(Lane.POLL, purpose, action);
    expected.add(new Completion(job, readyAt, origin));
    return job;
  }

  /** Runs an action next within the poll that is under way. */
  public void continueWith(Purpose purpose, Runnable action) {
    snapshot.addFirst(dispatcher.newJob(Lane.POLL, purpose, action));
  }

  long nextReadyAt() {
    return expected.isEmpty() ? Timers.NEVER : expected.first().readyAt;
  }

  @Nullable Job awaited() {
    return expected.isEmpty() ? null : expected.first().job;
  }

  boolean isIdle() {
    return expected.isEmpty() && snapshot.isEmpty();
  }

  /** Takes one snapshot of what is ready. What its callbacks start waits for the next poll. */
  void deliver() {
    long now = dispatcher.clock().now();
    if (nextReadyAt() > now) {
      return;
    }
    List<Completion> ready = new ArrayList<>();
    while (nextReadyAt() <= now) {
      ready.add(requireNonNull(expected.pollFirst()));
    }
    ready.sort(Comparator.comparing(completion -> completion.origin == Origin.PORT));
    ready.forEach(completion -> snapshot.add(completion.job));
    while (!snapshot.isEmpty()) {
      if (dispatcher.runFirstOf(snapshot)) {
        queues.drain();
      }
    }
  }

  Listing<Task> listing() {
    long now = dispatcher.clock().now();
    Listing<Task> taken = snapshot.listing();
    List<Task> ready =
        expected.stream()
            .limit(1000)
            .takeWhile(completion -> completion.readyAt <= now)
            .map(Completion::job)
            .filter(job -> dispatcher.recorder().shows(job.purpose()))
            .map(Job::task)
            .toList();
    return taken.followedBy(Listing.of(ready.stream(), ready.size()));
  }
}
