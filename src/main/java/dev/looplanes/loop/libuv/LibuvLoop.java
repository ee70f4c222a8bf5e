package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Handles;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.JobQueue;
import dev.looplanes.loop.Loop;
import dev.looplanes.loop.Owner;
import dev.looplanes.loop.ShortQueues;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PollWait;
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.Recorder;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Task;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * libuv's phases. It stops before each poll, so that the loops of several threads can be advanced
 * earliest first.
 */
public final class LibuvLoop implements Loop {

  private static final int MOST_PENDING_PASSES = 8;

  private final LoopRules rules;
  private final Clock clock;
  private final Recorder recorder;
  private final Dispatcher dispatcher;
  private final ShortQueues queues;
  private final Timers timers;
  private final Immediates immediates;
  private final Poll poll;
  private final ThreadPool pool;
  private final Handles handles = new Handles();
  private final JobQueue pending;
  private final JobQueue closing;
  private final JobQueue closingNext;

  /** A timer list's native timer has no close callback, but keeps one poll from sleeping. */
  private boolean isClosingATimer;

  private long iteration;
  private long slept;
  private long enteredAt = Clock.NEVER;
  private @Nullable Lane phase;

  public LibuvLoop(Clock clock, Recorder recorder, Owner owner, LoopRules rules) {
    this.rules = rules;
    this.clock = clock;
    this.recorder = recorder;
    this.dispatcher = new Dispatcher(clock, recorder, owner);
    this.queues = new ShortQueues(dispatcher);
    this.immediates = new Immediates(dispatcher, queues, rules);
    this.poll = new Poll(dispatcher, queues);
    this.pool = new ThreadPool(dispatcher, poll);
    this.pending = new JobQueue(dispatcher);
    this.closing = new JobQueue(dispatcher);
    this.closingNext = new JobQueue(dispatcher);
    this.timers = new Timers(dispatcher, queues, rules, poll::isIdle);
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
    approachPoll();
    return true;
  }

  /** Runs from one poll to the next. False if the loop has ended instead. */
  public boolean turn() {
    runPoll();
    int passes = rules.pendingFollowsPoll() ? MOST_PENDING_PASSES : 0;
    for (int pass = 0; pass < passes && !pending.isEmpty(); pass++) {
      runPending();
    }
    enter(Lane.CHECK, () -> immediates.listing().total());
    immediates.runQueued();
    runClosing();
    if (!rules.timersOpenTheIteration()) {
      runTimers();
    }
    if (!isAlive()) {
      phase = null;
      return false;
    }
    approachPoll();
    return true;
  }

  private void approachPoll() {
    iteration++;
    if (rules.timersOpenTheIteration()) {
      runTimers();
    }
    isClosingATimer = timers.hasClosedANativeTimer();
    runPending();
    enter(Lane.IDLE_PREPARE, () -> 0);
    clock.payForAnIteration();
  }

  private void enter(Lane entered, IntSupplier ready) {
    phase = entered;
    recorder.phaseEntered(() -> new Event.PhaseEntered(entered, ready.getAsInt()));
  }

  private void runTimers() {
    if (clock.choices().explores()) {
      // The first poll runs tasks of the engine's own, and a drain after each.
      timers.mayStall(iteration > 1 && poll.isIdle() && !hasCallbacksAfterPoll());
    }
    enter(Lane.TIMERS, timers::countDue);
    timers.runDue();
  }

  private boolean hasCallbacksAfterPoll() {
    return !(immediates.isEmpty() && pending.isEmpty() && closingNext.isEmpty());
  }

  private void runPending() {
    enter(Lane.PENDING, () -> pending.listing().total());
    runBatch(pending);
  }

  /** The handle closed last goes first. One closed during the phase waits an iteration. */
  private void runClosing() {
    while (!closingNext.isEmpty()) {
      closing.add(closingNext.take());
    }
    enter(Lane.CLOSE, () -> closing.listing().total());
    runBatch(closing);
  }

  private void runBatch(JobQueue queue) {
    for (int left = queue.size(); left > 0; left--) {
      if (dispatcher.runFirstOf(queue)) {
        queues.drain();
      }
    }
  }

  private void runPoll() {
    phase = Lane.POLL;
    PollWait why = pollWait();
    long sleep = pollReturnsAt() - clock.now();
    Job awaited =
        sleep == 0 ? null : why == PollWait.SLEEPS_UNTIL_IO ? poll.awaited() : timers.awaited();
    if (awaited != null) {
      recorder.aboutToSleep(awaited);
    }
    Supplier<@Nullable Task> task = () -> awaited == null ? null : awaited.task();
    recorder.phaseEntered(
        () -> new Event.PollEntered(why, sleep, task.get(), poll.listing().total()));
    clock.advance(sleep);
    slept += sleep;
    recorder.slept(sleep);
    if (sleep > 0 && why == PollWait.SLEEPS_UNTIL_TIMER) {
      timers.wakeAfter(sleep);
    }
    if (sleep > 0 && recorder.isAttentive()) {
      recorder.record(new Event.Woke(sleep, why, task.get()), null);
    }
    if (clock.choices().explores()) {
      poll.mayStall(hasCallbacksAfterPoll());
    }
    timers.readClock();
    pool.catchUp();
    poll.deliver();
    for (int run = 0; iteration == 1 && run < rules.startUpTasks(); run++) {
      queues.drain();
    }
  }

  private PollWait pollWait() {
    long now = clock.now();
    if (poll.nextReadyAt() <= now) {
      return PollWait.IO_ALREADY_READY;
    }
    if (immediates.keepingAlive() > 0) {
      return PollWait.IMMEDIATE_WAITING;
    }
    if (!pending.isEmpty()) {
      return PollWait.PENDING_CALLBACK_WAITING;
    }
    if (!closingNext.isEmpty() || isClosingATimer) {
      return PollWait.HANDLE_CLOSING;
    }
    if (!isAlive()) {
      return PollWait.NOTHING_TO_WAIT_FOR;
    }
    if (timers.wakeTime() <= now) {
      return PollWait.TIMER_ALREADY_DUE;
    }
    if (iteration == 1 && !rules.firstPollSleeps()) {
      return PollWait.FIRST_POLL;
    }
    return poll.nextReadyAt() <= timers.wakeTime()
        ? PollWait.SLEEPS_UNTIL_IO
        : PollWait.SLEEPS_UNTIL_TIMER;
  }

  /**
   * When the coming poll will have finished waiting: {@link Clock#NEVER} if nothing would wake it.
   */
  public long pollReturnsAt() {
    return switch (pollWait()) {
      case SLEEPS_UNTIL_IO -> poll.nextReadyAt();
      case SLEEPS_UNTIL_TIMER -> timers.wakeTime();
      default -> clock.now();
    };
  }

  /** Shows the loop inside a poll that will never return. */
  public void sleepForever() {
    phase = Lane.POLL;
  }

  public boolean isAlive() {
    return timers.waitingAndKeepingAlive()
            + immediates.keepingAlive()
            + pool.keepingAlive()
            + handles.keepingAlive()
            + pending.size()
            + closingNext.size()
        > 0;
  }

  /** Runs a callback outside every phase. False if it threw and the process lives on. */
  public boolean runNow(Lane lane, Purpose purpose, Runnable action) {
    Job job = dispatcher.newJob(lane, purpose, action);
    dispatcher.announce(job);
    return dispatcher.run(job);
  }

  public void addPending(Purpose purpose, Runnable action) {
    Job job = dispatcher.newJob(Lane.PENDING, purpose, action);
    pending.add(job);
    recorder.queued(job, Event.Queued.Cause.CALL);
  }

  public void addClosing(Purpose purpose, Runnable action) {
    Job job = dispatcher.newJob(Lane.CLOSE, purpose, action);
    closingNext.addFirst(job);
    recorder.queued(job, Event.Queued.Cause.CALL);
  }

  @Override
  public ShortQueues queues() {
    return queues;
  }

  public Timers timers() {
    return timers;
  }

  public Immediates immediates() {
    return immediates;
  }

  public Poll poll() {
    return poll;
  }

  public ThreadPool pool() {
    return pool;
  }

  public Handles handles() {
    return handles;
  }

  /** The time spent asleep in poll. */
  public long slept() {
    return slept;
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
    return timers.abandoned() + immediates.abandoned();
  }

  @Override
  public Backlog backlog() {
    Map<Lane, Listing<Task>> lanes = new EnumMap<>(Lane.class);
    lanes.put(Lane.NEXT_TICK, queues.waitingTicks());
    lanes.put(Lane.MICROTASK, queues.waitingMicrotasks());
    lanes.put(Lane.TIMERS, timers.listing());
    lanes.put(Lane.PENDING, pending.listing());
    lanes.put(Lane.POLL, poll.listing());
    lanes.put(Lane.CHECK, immediates.listing());
    lanes.put(Lane.CLOSE, closing.listing().followedBy(closingNext.listing()));
    lanes.values().removeIf(waiting -> waiting.total() == 0);

    Map<Resource, Integer> alive = new EnumMap<>(Resource.class);
    alive.put(Resource.TIMER, timers.waitingAndKeepingAlive());
    alive.put(Resource.IMMEDIATE, immediates.keepingAlive());
    alive.put(Resource.POOL_JOB, pool.keepingAlive());
    alive.put(Resource.REQUEST, pending.size());
    alive.put(Resource.CLOSING_HANDLE, closingNext.size());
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
