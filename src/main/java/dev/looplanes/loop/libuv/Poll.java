package dev.looplanes.loop.libuv;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.ShortQueues;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Purpose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The I/O that is on its way, and the poll phase's delivery of it. */
public final class Poll {
  /** How many messages a port takes in one poll beyond those that were waiting. */
  private static final int MOST_LATE_MESSAGES = 1000;

  /** Where a completion comes from, in the order in which a poll usually serves them. */
  private enum Origin {
    POOL,
    SOCKET,
    PORT,
    SIGNAL
  }

  /** A socket's callback, and what withdraws it, even from a poll that is under way. */
  public record Expected(Job job, Runnable withdraw) {}

  /** The rank orders sockets, and ports. */
  private record Completion(Job job, long readyAt, Origin origin, long rank) {}

  /** One descriptor wakes poll for the pool and all ports, so it takes its turn among sockets. */
  private record WakeUpTurn(Origin origin, long job, int socketsBefore) {}

  /** The ranks of the sockets that are reported in the order in which they became ready. */
  public record InTurn(long from, long to) {
    boolean contains(long rank) {
      return rank >= from && rank < to;
    }
  }

  /** An arrival's own rank holds for that poll at most. */
  private record Arrival(long poll, InTurn inTurn) {}

  private static final Comparator<Completion> BY_READINESS =
      Comparator.comparingLong(Completion::readyAt)
          .thenComparingLong(completion -> completion.job.id());

  private final Dispatcher dispatcher;
  private final ShortQueues queues;
  private final TreeSet<Completion> expected = new TreeSet<>(BY_READINESS);

  private final TreeSet<Completion> snapshot =
      new TreeSet<>(
          Comparator.comparingLong(this::placeOf)
              .thenComparing(Completion::origin)
              .thenComparingLong(Completion::rank)
              .thenComparing(BY_READINESS));

  private final Map<Job, Arrival> arrivals = new HashMap<>();
  private final Stalls stalls;
  private long polls;
  private long placeOfThePool;
  private long placeOfThePorts;
  private @Nullable Completion running;
  private int lateMessages;

  Poll(Dispatcher dispatcher, ShortQueues queues) {
    this.dispatcher = dispatcher;
    this.queues = queues;
    this.stalls = new Stalls(dispatcher.clock());
  }

  private long placeOf(Completion completion) {
    return switch (completion.origin) {
      case POOL -> placeOfThePool;
      case SOCKET -> 2 * completion.rank + 2;
      case PORT -> placeOfThePorts;
      case SIGNAL -> Long.MAX_VALUE;
    };
  }

  private Completion completion(
      Origin origin,
      long rank,
      long readyAt,
      List<Delay> delays,
      Purpose purpose,
      Runnable action) {
    Job job = dispatcher.newJob(Lane.POLL, purpose, action);
    job.turn().isReadyAfter(delays, readyAt);
    job.setReadyAt(readyAt);
    return new Completion(job, readyAt, origin, rank);
  }

  /** The first poll at or after the given time runs the action. */
  Job expectResult(long readyAt, List<Delay> delays, Purpose purpose, Runnable action) {
    Completion result = completion(Origin.POOL, 0, readyAt, delays, purpose, action);
    expected.add(result);
    return result.job;
  }

  /** As {@link #expectResult}, after all else in that poll. It keeps nothing alive. */
  public void expectSignal(long readyAt, Purpose purpose, Runnable action) {
    expected.add(completion(Origin.SIGNAL, 0, readyAt, List.of(), purpose, action));
  }

  /**
   * Runs the action in the first poll after the delays. The sockets that one poll finds ready run
   * by ascending rank.
   */
  public Expected expectSocket(List<Delay> delays, long rank, Purpose purpose, Runnable action) {
    long readyAt = dispatcher.clock().now() + delays.stream().mapToLong(Delay::nanos).sum();
    Completion event = completion(Origin.SOCKET, rank, readyAt, delays, purpose, action);
    return expect(event);
  }

  /**
   * As {@link #expectSocket}, for what another process sends at a time of its own, which may have
   * passed. The rank holds only for the next poll; otherwise its time gives it its turn.
   */
  public Expected expectArrival(
      long at, long rank, InTurn inTurn, Purpose purpose, Runnable action) {
    Job job = dispatcher.newArrival(at, purpose, action);
    arrivals.put(job, new Arrival(polls + 1, inTurn));
    return expect(new Completion(job, at, Origin.SOCKET, rank));
  }

  /** Takes what is ready by then. An arrival shares the rank of the socket that it follows. */
  private List<Completion> takeReady(long now) {
    List<Completion> ready = new ArrayList<>();
    TreeSet<Long> earlierRanks = new TreeSet<>();
    while (nextReadyAt() <= now) {
      Completion next = requireNonNull(expected.pollFirst());
      Arrival arrival = arrivals.remove(next.job);
      if (arrival != null && (polls > arrival.poll || arrival.inTurn.contains(next.rank))) {
        long last = requireNonNullElse(earlierRanks.lower(arrival.inTurn.to), 0L);
        next =
            new Completion(
                next.job, next.readyAt, next.origin, Math.max(last, arrival.inTurn.from));
      } else if (next.origin == Origin.SOCKET && !arrivals.isEmpty()) {
        earlierRanks.add(next.rank);
      }
      ready.add(next);
    }
    return ready;
  }

  private Expected expect(Completion event) {
    expected.add(event);
    return new Expected(
        event.job,
        () -> {
          arrivals.remove(event.job);
          boolean wasWaiting =
              expected.remove(event)
                  || snapshot.remove(event)
                  || snapshot.removeIf(other -> other.job == event.job);
          if (wasWaiting && event.readyAt <= dispatcher.clock().now()) {
            dispatcher.recorder().changed(event.job, Event.Cleared::new);
          }
        });
  }

  /** A further callback for the socket that poll is serving, before it turns to the next. */
  public void continueWith(Purpose purpose, Runnable action) {
    Completion current = requireNonNull(running);
    Job job = dispatcher.newJob(Lane.POLL, purpose, action);
    // The latest goes first: it belongs to the read that the running callback is working through.
    snapshot.add(new Completion(job, -job.id(), current.origin, current.rank));
  }

  /**
   * A message for the port of the given number. Ports are served in the order in which they were
   * made, and a poll that has not passed that one yet still takes it.
   */
  public Job expectMessage(
      int port, long readyAt, List<Delay> delays, Purpose purpose, Runnable action) {
    Completion message = completion(Origin.PORT, port, readyAt, delays, purpose, action);
    boolean inTime =
        running != null
            && (running.origin == Origin.POOL
                ? placeOfThePool <= placeOfThePorts
                : running.origin == Origin.PORT && running.rank <= port)
            && readyAt <= dispatcher.clock().now()
            && ++lateMessages < MOST_LATE_MESSAGES;
    (inTime ? snapshot : expected).add(message);
    return message.job;
  }

  /**
   * A result that is not quite ready matters only if something would run before it that cannot be
   * late itself.
   */
  void mayStall(boolean hasCallbacksAfterPoll) {
    long now = dispatcher.clock().now();
    if (hasCallbacksAfterPoll
        || (nextReadyAt() <= now && expected.first().job.turn().delays().isEmpty())) {
      stalls.beforePoll(
          expected.stream()
              .limit(Listing.MOST_SHOWN)
              .filter(next -> next.readyAt > now)
              .map(Completion::job)
              .toList());
    }
  }

  /** False if a poll has taken the job already. */
  public boolean cancel(Job job) {
    return expected.removeIf(completion -> completion.job == job);
  }

  long nextReadyAt() {
    return expected.isEmpty() ? Clock.NEVER : expected.first().readyAt;
  }

  @Nullable Job awaited() {
    return expected.isEmpty() ? null : expected.first().job;
  }

  boolean isIdle() {
    return expected.isEmpty() && snapshot.isEmpty();
  }

  /** Takes one snapshot of what is ready. What its callbacks start waits for the next poll. */
  void deliver() {
    polls++;
    List<Completion> ready = takeReady(dispatcher.clock().now());
    placeOfThePool = 0;
    placeOfThePorts = Long.MAX_VALUE - 1;
    if (ready.size() > 1 && dispatcher.clock().choices().explores()) {
      mayWakeAmongSockets(ready);
    }
    snapshot.addAll(ready);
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

  private void mayWakeAmongSockets(List<Completion> ready) {
    long[] sockets =
        ready.stream()
            .filter(completion -> completion.origin == Origin.SOCKET)
            .mapToLong(this::placeOf)
            .sorted()
            .toArray();
    for (int before = 1; before <= sockets.length && placeOfThePool == 0; before++) {
      placeOfThePool = takes(Origin.POOL, before, ready) ? sockets[before - 1] + 1 : 0;
    }
    if (sockets.length > 0 && takes(Origin.PORT, 0, ready)) {
      placeOfThePorts = placeOfThePool;
    }
  }

  /** Only what another thread finishes can become ready at any moment. */
  private boolean takes(Origin origin, int socketsBefore, List<Completion> ready) {
    return ready.stream()
        .filter(one -> one.origin == origin && !one.job.turn().delays().isEmpty())
        .findFirst()
        .filter(
            first ->
                dispatcher
                    .clock()
                    .takes(
                        first.job.turn().delays().get(0).source(),
                        new WakeUpTurn(origin, first.job.id(), socketsBefore)))
        .isPresent();
  }

  Listing<Task> listing() {
    if (isIdle()) {
      return Listing.empty();
    }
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
