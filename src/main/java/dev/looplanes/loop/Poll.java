package dev.looplanes.loop;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.Task;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The I/O that is on its way, and the poll phase's delivery of it. */
public final class Poll {
  /** How many messages a port takes in one poll beyond those that were waiting. */
  private static final int MOST_LATE_MESSAGES = 1000;

  /** Where a completion comes from. */
  public enum Origin {
    POOL,
    SOCKET,
    PORT
  }

  /** The port is 0 for anything but a message, and the rank for anything but a socket. */
  private record Completion(Job job, long readyAt, Origin origin, int port, long rank) {}

  private static final Comparator<Completion> BY_READINESS =
      Comparator.comparingLong(Completion::readyAt)
          .thenComparingLong(completion -> completion.job.id());

  private final Dispatcher dispatcher;
  private final ShortQueues queues;
  private final TreeSet<Completion> expected = new TreeSet<>(BY_READINESS);

  /** Messages come last, port by port in the order in which those were made. */
  private final TreeSet<Completion> snapshot =
      new TreeSet<>(
          Comparator.comparingInt(Completion::port)
              .thenComparingLong(Completion::rank)
              .thenComparing(BY_READINESS));

  private @Nullable Completion running;
  private int lateMessages;

  Poll(Dispatcher dispatcher, ShortQueues queues) {
    this.dispatcher = dispatcher;
    this.queues = queues;
  }

  /**
   * The first poll at or after the given time runs the action. It keeps nothing alive by itself.
   */
  public void expect(Origin origin, long readyAt, Purpose purpose, Runnable action) {
    expected.add(
        new Completion(dispatcher.newJob(Lane.POLL, purpose, action), readyAt, origin, 0, 0));
  }

  /**
   * As {@link #expect}. The sockets that one poll finds ready run by ascending rank.
   *
   * @return what withdraws the action, even from a poll that is under way
   */
  public Runnable expectSocket(long readyAt, long rank, Purpose purpose, Runnable action) {
    Completion event =
        new Completion(
            dispatcher.newJob(Lane.POLL, purpose, action), readyAt, Origin.SOCKET, 0, rank);
    expected.add(event);
    return () -> {
      expected.remove(event);
      snapshot.remove(event);
    };
  }

  /** A further callback for the socket that poll is serving, before it turns to the next. */
  public void continueWith(Purpose purpose, Runnable action) {
    Completion current = requireNonNull(running);
    Job job = dispatcher.newJob(Lane.POLL, purpose, action);
    // The latest goes first: it belongs to the read that the running callback is working through.
    snapshot.add(new Completion(job, -job.id(), current.origin, current.port, current.rank));
  }

  /**
   * A message for the port of the given number, from 1. A poll that has not passed that port yet
   * still takes it.
   */
  public Job expectMessage(int port, long readyAt, Purpose purpose, Runnable action) {
    Completion message =
        new Completion(
            dispatcher.newJob(Lane.POLL, purpose, action), readyAt, Origin.PORT, port, 0);
    boolean inTime =
        running != null
            && running.origin != Origin.SOCKET
            && running.port <= port
            && readyAt <= dispatcher.clock().now()
            && ++lateMessages < MOST_LATE_MESSAGES;
    (inTime ? snapshot : expected).add(message);
    return message.job;
  }

  /** Moves a completion that no poll has taken yet. */
  void postpone(long job, long readyAt) {
    Completion old =
        expected.stream()
            .filter(completion -> completion.job.id() == job)
            .findFirst()
            .orElseThrow();
    expected.remove(old);
    expected.add(new Completion(old.job, readyAt, old.origin, old.port, old.rank));
  }

  /** When the first few completions other than the given job's are ready. */
  LongStream readyTimesBeside(long job) {
    return expected.stream()
        .filter(completion -> completion.job.id() != job)
        .limit(Listing.MOST_SHOWN)
        .mapToLong(Completion::readyAt);
  }

  /** False if a poll has taken the job already. */
  public boolean cancel(Job job) {
    return expected.removeIf(completion -> completion.job == job);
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
    while (nextReadyAt() <= now) {
      snapshot.add(requireNonNull(expected.pollFirst()));
    }
    lateMessages = 0;
    while (!snapshot.isEmpty()) {
      Completion next = snapshot.first();
      dispatcher.announce(next.job);
      snapshot.remove(next);
      running = next;
      if (dispatcher.run(next.job)) {
        queues.drain();
      }
    }
    running = null;
  }

  Listing<Task> listing() {
    long now = dispatcher.clock().now();
    Stream<Completion> ready =
        Stream.concat(
            snapshot.stream(),
            expected.stream().takeWhile(completion -> completion.readyAt <= now));
    List<Job> first = ready.limit(Dispatcher.MOST_SEARCHED).map(Completion::job).toList();
    int total =
        first.size() < Dispatcher.MOST_SEARCHED ? first.size() : snapshot.size() + expected.size();
    return dispatcher.list(
        first.stream(),
        total,
        (int) first.stream().filter(job -> job.purpose().internal()).count());
  }
}
