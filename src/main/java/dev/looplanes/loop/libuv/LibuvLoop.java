package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Handles;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.Loop;
import dev.looplanes.loop.Owner;
import dev.looplanes.loop.ShortQueues;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.recording.Purpose;
import dev.looplanes.trace.recording.Recorder;
import java.util.function.IntSupplier;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * libuv's {@code uv_run}. It stops before each poll, so that the loops of several threads can be
 * advanced earliest first: {@code for (alive = begin(); alive; alive = turn())}.
 */
public final class LibuvLoop implements Loop {
  private static final int MOST_PENDING_PASSES = 8;

  private final LoopRules rules;
  private final Clock clock;
  private final Dispatcher dispatcher;
  private final Workload work;
  private final PollPhase poll;
  private long iteration;
  private long enteredAt = Clock.NEVER;
  private @Nullable Lane phase;

  public LibuvLoop(Clock clock, Recorder recorder, Owner owner, LoopRules rules) {
    this.rules = rules;
    this.clock = clock;
    this.dispatcher = new Dispatcher(clock, recorder, owner);
    this.work = new Workload(dispatcher, rules);
    this.poll = new PollPhase(dispatcher, rules, work);
  }

  /** Enters the loop and runs up to the first poll. False if nothing keeps it alive. */
  public boolean begin() {
    if (!isAlive()) {
      return false;
    }
    clock.pay(Cost.ENTERING_THE_LOOP);
    enteredAt = Math.min(enteredAt, clock.now());
    if (!rules.timersOpenTheIteration()) {
      // Once up front, so that a timer which is already due precedes the first poll.
      runTimers();
    }
    runUpToPoll();
    return true;
  }

  /** Runs from one poll to the next. False if the loop has ended instead. */
  public boolean turn() {
    runFromPoll();
    if (!isAlive()) {
      phase = null;
      return false;
    }
    runUpToPoll();
    return true;
  }

  /** The first half of an iteration. */
  private void runUpToPoll() {
    iteration++;
    if (rules.timersOpenTheIteration()) {
      runTimers();
    }
    poll.beginIteration(iteration);
    run(work.pending);
    runIdleAndPrepare();
  }

  /** The second half. */
  private void runFromPoll() {
    runPoll();
    runPendingQueuedByPoll();
    run(work.immediates);
    run(work.closing);
    if (!rules.timersOpenTheIteration()) {
      runTimers();
    }
  }

  private void run(Phase next) {
    enter(next.lane(), next::countReady);
    next.run();
  }

  private void enter(Lane lane, IntSupplier ready) {
    phase = lane;
    dispatcher.recorder().phaseEntered(() -> new Event.PhaseEntered(lane, ready.getAsInt()));
  }

  private void runTimers() {
    if (clock.choices().explores()) {
      // The first poll runs tasks of the engine's own, and a drain after each.
      work.timers.mayStall(iteration > 1 && work.poll.isIdle() && !work.hasCallbacksAfterPoll());
    }
    run(work.timers);
  }

  private void runIdleAndPrepare() {
    enter(Lane.IDLE_PREPARE, () -> 0);
    clock.payForAnIteration();
  }

  private void runPoll() {
    phase = Lane.POLL;
    poll.run();
  }

  private void runPendingQueuedByPoll() {
    int passes = rules.pendingFollowsPoll() ? MOST_PENDING_PASSES : 0;
    for (int pass = 0; pass < passes && !work.pending.isEmpty(); pass++) {
      run(work.pending);
    }
  }

  public boolean isAlive() {
    return work.keepsTheLoopAlive();
  }

  /**
   * When the coming poll will have finished waiting: {@link Clock#NEVER} if nothing would wake it.
   */
  public long pollReturnsAt() {
    return poll.returnsAt();
  }

  /** Whether the coming poll will sleep until a timer, with no I/O on its way. */
  public boolean sleepsOnlyForATimer() {
    return poll.sleepsOnlyForATimer();
  }

  /** As {@link Dispatcher#afterEachJob}. */
  public void afterEachJob(ObjLongConsumer<Job> listener) {
    dispatcher.afterEachJob(listener);
  }

  /** Shows the loop inside a poll that will never return. */
  public void sleepForever() {
    phase = Lane.POLL;
  }

  /** Runs a callback outside every phase. False if it threw and the process lives on. */
  public boolean runNow(Lane lane, Purpose purpose, Runnable action) {
    Job job = dispatcher.newJob(lane, purpose, action);
    dispatcher.announce(job);
    return dispatcher.run(job);
  }

  public void addPending(Purpose purpose, Runnable action) {
    work.pending.add(purpose, action);
  }

  public void addClosing(Purpose purpose, Runnable action) {
    work.closing.add(purpose, action);
  }

  @Override
  public ShortQueues queues() {
    return work.queues;
  }

  public Timers timers() {
    return work.timers;
  }

  public Immediates immediates() {
    return work.immediates;
  }

  public Poll poll() {
    return work.poll;
  }

  public ThreadPool pool() {
    return work.pool;
  }

  public Handles handles() {
    return work.handles;
  }

  /** The time spent asleep in poll. */
  public long slept() {
    return poll.slept();
  }

  /** The time since the loop was first entered. */
  public long age() {
    return Math.max(clock.now() - enteredAt, 0);
  }

  @Override
  public long iteration() {
    return iteration;
  }

  @Override
  public @Nullable Lane phase() {
    return phase;
  }

  /** The timers and immediates that are still waiting. */
  public int abandoned() {
    return work.timers.abandoned() + work.immediates.abandoned();
  }

  @Override
  public Backlog backlog() {
    return work.backlog();
  }
}
