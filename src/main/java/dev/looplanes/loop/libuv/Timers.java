package dev.looplanes.loop.libuv;

import static java.util.Objects.requireNonNull;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.ShortQueues;
import dev.looplanes.loop.libuv.TimerLists.TimerList;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Event.Queued.Cause;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Variation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Node's timers: a list for each delay, the lists ordered by expiry, and one native timer to wake
 * the loop. One heap of timers would give other orders. All times here are whole milliseconds.
 */
public final class Timers implements Phase {

  private static final WaitRange OVERSLEEP = new WaitRange(0, 0, Clock.MILLISECOND / 2);

  private final Dispatcher dispatcher;
  private final ShortQueues queues;
  private final BooleanSupplier othersAreIdle;
  private final Stalls stalls;
  private final LoopRules rules;
  private final TimerLists lists = new TimerLists();
  private boolean closedANativeTimer;
  private long loopNow;
  private long soonest = Clock.NEVER;
  private long wakeAt = Clock.NEVER;
  private int waiting;
  private int waitingOnce;
  private int waitingInternal;
  private int keepingAlive;
  private @Nullable Timer running;

  Timers(
      Dispatcher dispatcher, ShortQueues queues, LoopRules rules, BooleanSupplier othersAreIdle) {
    this.rules = rules;
    this.dispatcher = dispatcher;
    this.queues = queues;
    this.othersAreIdle = othersAreIdle;
    this.stalls = new Stalls(dispatcher.clock());
  }

  long readClock() {
    loopNow = dispatcher.clock().now() / Clock.MILLISECOND;
    return loopNow;
  }

  public void start(Timer timer) {
    if (dispatcher.clock().choices().explores()) {
      dispatcher.clock().mayHaveRunLate();
      stalls.beforeArming(timer.delay, soonestTimers());
    }
    arm(timer, readClock(), Cause.CALL);
  }

  /** Starts the delay again, also after the timer has fired. */
  public void refresh(Timer timer) {
    if (!timer.cleared) {
      arm(timer, readClock(), Cause.REFRESH);
    }
  }

  private void arm(Timer timer, long start, Cause cause) {
    unlink(timer);
    timer.start = start;
    TimerList list = lists.of(timer);
    if (list == null) {
      list = lists.open(timer, start + timer.delay);
      if (list.expiry < soonest) {
        soonest = list.expiry;
        wakeAt = loopNow + timer.delay;
      }
    }
    Job job = dispatcher.newJob(Lane.TIMERS, timer.purpose, timer.action);
    job.setTiming(
        new Task.Timing((start + timer.delay) * Clock.MILLISECOND, timer.delay, timer.requested));
    job.turn().isReadyAfter(List.of(), (start + timer.delay) * Clock.MILLISECOND);
    job.setKeepsAlive(timer.keepsAlive);
    timer.job = job;
    list.timers.add(timer);
    count(timer, 1);
    dispatcher.recorder().queued(job, cause);
  }

  private void unlink(Timer timer) {
    if (timer.job != null) {
      requireNonNull(lists.of(timer)).timers.remove(timer);
      timer.job = null;
      count(timer, -1);
    }
  }

  private void count(Timer timer, int change) {
    waiting += change;
    waitingOnce += timer.repeats() ? 0 : change;
    waitingInternal += timer.purpose.internal() ? change : 0;
    keepingAlive += timer.keepsAlive ? change : 0;
  }

  public void clear(Timer timer) {
    Job job = timer.job;
    boolean stopsRepeating = timer == running && timer.repeats() && !timer.cleared;
    timer.cleared = true;
    unlink(timer);
    if (timer.keepsAlive) {
      deleteIfEmpty(lists.of(timer));
    }
    Job shown = stopsRepeating ? dispatcher.running() : job;
    if (shown != null) {
      dispatcher.recorder().changed(shown, Event.Cleared::new);
    }
  }

  private void deleteIfEmpty(@Nullable TimerList list) {
    if (list != null && list.timers.isEmpty()) {
      lists.delete(list);
      closedANativeTimer = !rules.drainsBetweenCallbacks();
    }
  }

  /** Whether a list's own native timer has been closed since the last call. */
  boolean hasClosedANativeTimer() {
    boolean closed = closedANativeTimer;
    closedANativeTimer = false;
    return closed;
  }

  public void setKeepsAlive(Timer timer, boolean keepsAlive) {
    Job job = timer.job;
    boolean changes = timer.keepsAlive != keepsAlive;
    timer.keepsAlive = keepsAlive;
    if (changes && job != null) {
      keepingAlive += keepsAlive ? 1 : -1;
      job.setKeepsAlive(keepsAlive);
      dispatcher.recorder().changed(job, Event.RefChanged::new);
      if (!keepsAlive && !rules.drainsBetweenCallbacks()) {
        moveToAListOfItsOwn(timer);
      }
    }
  }

  /** Only a whole native timer can be unref'd. */
  private void moveToAListOfItsOwn(Timer timer) {
    TimerList shared = requireNonNull(lists.of(timer));
    shared.timers.remove(timer);
    if (shared.timers.isEmpty()) {
      lists.delete(shared);
    }
    timer.listKey = timer;
    lists.open(timer, timer.start + timer.delay).timers.add(timer);
  }

  /** The first few timers of the first few lists. */
  List<Timer> soonestTimers() {
    // A search asks at every iteration, and streams took a third of its time.
    List<Timer> found = new ArrayList<>();
    Iterator<TimerList> byExpiry = lists.iterator();
    for (int taken = 0; taken < Listing.MOST_SHOWN && byExpiry.hasNext(); taken++) {
      Iterator<Timer> timers = byExpiry.next().timers.iterator();
      for (int i = 0; i < Listing.MOST_SHOWN && timers.hasNext(); i++) {
        found.add(timers.next());
      }
    }
    return found;
  }

  void mayStall(boolean wouldOnlySleep) {
    stalls.beforeTimersPhase(soonestTimers(), wakeAt(), wouldOnlySleep && keepingAlive > 0);
  }

  /** Poll has slept until the native timer went off. It never wakes quite on time. */
  void wakeAfter(long sleep) {
    Clock clock = dispatcher.clock();
    Job awaited = awaited();
    clock.sleptUntilATimer(sleep, awaited == null ? 0 : awaited.turn().leewayWhenScheduled());
    if (awaited != null) {
      Delay overslept = clock.schedule().draw(Variation.SPEED, OVERSLEEP);
      awaited.turn().isReadyAfter(List.of(overslept), clock.now() + overslept.nanos());
      clock.advance(overslept.nanos());
    }
  }

  @Override
  public Lane lane() {
    return Lane.TIMERS;
  }

  @Override
  public void run() {
    readClock();
    if (!rules.drainsBetweenCallbacks()) {
      runEachListByItself();
    } else if (wakeAt <= loopNow) {
      do {
        runPass();
      } while (rules.timersOpenTheIteration() && wakeAt <= loopNow);
    }
  }

  private void runEachListByItself() {
    while (lists.firstExpiry() <= loopNow) {
      TimerList list = lists.first();
      // The native timer calls in again until neither the list nor its drain throws.
      boolean returned = false;
      while (!returned) {
        returned = runList(list, readClock()) && queues.drain();
      }
    }
  }

  private void runPass() {
    // Frozen for the whole pass: a timer that falls due meanwhile waits for the next one.
    long now = readClock();
    soonest = Clock.NEVER;
    boolean firstList = true;
    while (lists.firstExpiry() <= now) {
      TimerList list = lists.first();
      if (!firstList) {
        queues.drain();
      }
      // A throw starts the pass again, and so skips a drain.
      firstList = !runList(list, now);
    }
    soonest = lists.firstExpiry();
    wakeAt = Math.max(soonest, loopNow + 1);
    queues.drain();
  }

  private boolean runList(TimerList list, long now) {
    boolean firstTimer = true;
    while (!list.timers.isEmpty()) {
      Timer timer = list.head();
      if (now - timer.start < timer.delay) {
        long earliest = (rules.drainsBetweenCallbacks() ? now : readClock()) + 1;
        lists.schedule(list, Math.max(timer.start + timer.delay, earliest));
        return true;
      }
      if (!firstTimer && rules.drainsBetweenCallbacks()) {
        queues.drain();
      }
      firstTimer = false;
      Job job = timer.job;
      if (job != null && !fire(timer, job)) {
        return false;
      }
    }
    deleteIfEmpty(list);
    return true;
  }

  private boolean fire(Timer timer, Job job) {
    if (timer.repeats() && waitingOnce == 0 && othersAreIdle.getAsBoolean()) {
      dispatcher.owner().onlyIntervalsLeft(timer.purpose);
    }
    dispatcher.announce(job);
    unlink(timer);
    long start = timer.repeats() ? readClock() : 0;
    running = timer;
    boolean returned = dispatcher.run(job);
    running = null;
    if (timer.repeats() && !timer.cleared && (returned || rules.drainsBetweenCallbacks())) {
      arm(timer, start, Cause.INTERVAL_REPEATS);
      requireNonNull(timer.job).follow(job.id(), CallbackRun.Cue.AFTERWARDS);
    }
    return returned;
  }

  private long wakeAt() {
    return rules.drainsBetweenCallbacks() ? wakeAt : lists.firstExpiry();
  }

  /** When the native timer goes off, in nanoseconds. */
  long wakeTime() {
    return wakeAt() == Clock.NEVER ? Clock.NEVER : wakeAt() * Clock.MILLISECOND;
  }

  /** The timer that the native one is set for. Absent if that has been cleared or restarted. */
  @Nullable Job awaited() {
    return lists.stream()
        .filter(list -> !list.timers.isEmpty())
        .findFirst()
        .map(TimerList::head)
        .filter(timer -> timer.start + timer.delay <= wakeAt())
        .map(timer -> timer.job)
        .orElse(null);
  }

  @Override
  public int countReady() {
    long now = dispatcher.clock().now() / Clock.MILLISECOND;
    return (int)
        lists.stream()
            .takeWhile(list -> wakeAt() <= now && list.expiry <= now)
            .flatMap(
                list -> list.timers.stream().takeWhile(timer -> timer.start + timer.delay <= now))
            .filter(timer -> dispatcher.recorder().shows(timer.purpose))
            .count();
  }

  /** The running timer counts too, as it does in Node. */
  public int keepingAlive() {
    return keepingAlive
        + (running != null && running.keepsAlive && !running.cleared && !running.isWaiting()
            ? 1
            : 0);
  }

  /** Whether it is running or will run. */
  public boolean isActive(Timer timer) {
    return timer.isWaiting() || (timer == running && !timer.cleared);
  }

  int waitingAndKeepingAlive() {
    return keepingAlive;
  }

  int abandoned() {
    return waiting - waitingInternal;
  }

  /**
   * Overdue timers in the order of their lists, which is how they will run; then the rest by due
   * time.
   */
  Listing<Task> listing() {
    long now = dispatcher.clock().now() / Clock.MILLISECOND;
    return dispatcher.list(
        soonestTimers().stream()
            .sorted(Comparator.comparingLong(timer -> Math.max(timer.start + timer.delay, now)))
            .map(timer -> requireNonNull(timer.job)),
        waiting,
        waitingInternal);
  }
}
