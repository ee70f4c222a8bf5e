package dev.looplanes.trace.recording;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the pool, sockets and other threads have done between two steps. The loop learns of these
 * only when it polls, so they are worked out from the two states, and each is given a step.
 */
final class BackgroundMoves {
  private static final int MOST_STEPS = 12;

  /** A job gets a thread, or else the task of that id becomes ready. */
  private record Move(long at, long task, @Nullable PoolJob job, boolean getsAThread) {}

  private static final Comparator<Move> IN_ORDER =
      Comparator.comparingLong(Move::at)
          .thenComparingLong(Move::task)
          .thenComparing(move -> !move.getsAThread);

  private final State before;
  private final long now;
  private final Map<Long, Task> ready = new HashMap<>();
  private final List<Move> moves = new ArrayList<>();

  BackgroundMoves(State before, Step next) {
    this.before = before;
    this.now = next.state().at();
    List<Task> polled = new ArrayList<>(next.state().backlog().in(Lane.POLL).first());
    if (next.event() instanceof Event.Cleared cleared && cleared.task().lane() == Lane.POLL) {
      polled.add(cleared.task());
    }
    polled.forEach(task -> ready.put(task.id(), task));
    if (next.event() instanceof Event.Started started) {
      ready.put(started.task().id(), started.task());
    }
    Set<Long> known = new HashSet<>();
    if (next.event() instanceof Event.PoolJobSubmitted submitted) {
      known.add(submitted.job().task());
    }
    for (PoolJob job : before.backlog().poolJobs().first()) {
      known.add(job.task());
      if (!job.onThread() && job.startsAt() <= now) {
        moves.add(new Move(job.startsAt(), job.task(), job, true));
      }
      if (job.endsAt() <= now) {
        moves.add(new Move(job.endsAt(), job.task(), job, false));
      }
    }
    Listing<Task> waiting = before.backlog().in(Lane.POLL);
    waiting.first().forEach(task -> known.add(task.id()));
    // A longer lane shows more of itself as it empties, which is no arrival.
    if (waiting.total() == waiting.first().size()) {
      polled.stream()
          .filter(task -> !known.contains(task.id()))
          .forEach(task -> moves.add(new Move(task.readyAt(), task.id(), null, false)));
    }
    moves.sort(IN_ORDER);
  }

  /** Whether the pool is behind them all. Any other may be the work of the statement that runs. */
  boolean areAllOfThePool() {
    return moves.stream().allMatch(move -> move.job != null);
  }

  /** Each has the given state, but for its time and what waits. */
  List<Step> steps(State base) {
    boolean isCrowd =
        moves.size() > MOST_STEPS
            || moves.stream().anyMatch(move -> !move.getsAThread && !ready.containsKey(move.task));
    List<Step> steps = new ArrayList<>();
    State state = base;
    for (Move move : moves) {
      state =
          state.later(Math.min(Math.max(move.at, state.at()), now), after(move, state.backlog()));
      if (!isCrowd) {
        steps.add(stepOf(move, state, 0));
      }
    }
    if (isCrowd) {
      List<Move> results = moves.stream().filter(move -> !move.getsAThread).toList();
      State last = state;
      results.stream()
          .filter(move -> ready.containsKey(move.task))
          .findFirst()
          .ifPresent(move -> steps.add(stepOf(move, last, results.size() - 1)));
    }
    return steps;
  }

  /** What waits once the given task alone has arrived. The others are left to later steps. */
  Backlog afterOnly(@Nullable Task awaited) {
    return moves.stream()
        .filter(move -> awaited != null && move.task == awaited.id() && !move.getsAThread)
        .findFirst()
        .map(move -> after(move, before.backlog()))
        .orElse(before.backlog());
  }

  private Step stepOf(Move move, State state, int others) {
    if (move.getsAThread) {
      PoolJob job = requireNonNull(move.job).started();
      return new Step(new Event.PoolJobStarted(job), job.origin(), state);
    }
    Task task = requireNonNull(ready.get(move.task));
    return new Step(new Event.Arrived(task, move.job, others), task.origin(), state);
  }

  private Backlog after(Move move, Backlog backlog) {
    Listing<PoolJob> jobs = backlog.poolJobs();
    Map<Lane, Listing<Task>> lanes = new EnumMap<>(Lane.class);
    lanes.putAll(backlog.lanes());
    if (move.getsAThread) {
      jobs =
          Listing.of(
              jobs.first().stream().map(job -> job.task() == move.task ? job.started() : job),
              jobs.total());
    } else {
      jobs =
          Listing.of(
              jobs.first().stream().filter(job -> job.task() != move.task),
              jobs.total() - (move.job == null ? 0 : 1));
      lanes.put(
          Lane.POLL,
          backlog.in(Lane.POLL).followedBy(Listing.of(Stream.ofNullable(ready.get(move.task)), 1)));
    }
    return new Backlog(
        Collections.unmodifiableMap(lanes),
        backlog.poolThreads(),
        jobs,
        backlog.handles(),
        backlog.alive());
  }
}
