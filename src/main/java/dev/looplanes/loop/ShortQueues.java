package dev.looplanes.loop;

import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Event.Queued.Cause;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Purpose;
import org.jspecify.annotations.Nullable;

/** The nextTick queue and the microtask queue, which are drained after every callback. */
public final class ShortQueues {
  private static final int LONGEST_ORDINARY_DRAIN = 1000;

  private final Dispatcher dispatcher;
  private final JobQueue ticks;
  private final JobQueue microtasks;
  private long runInThisDrain;
  private long lastTaken;
  private Lane lastRun = Lane.NEXT_TICK;

  public ShortQueues(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
    this.ticks = new JobQueue(dispatcher);
    this.microtasks = new JobQueue(dispatcher);
  }

  public void addTick(Purpose purpose, Runnable action) {
    add(ticks, dispatcher.newJob(Lane.NEXT_TICK, purpose, action), Cause.CALL);
  }

  public void addMicrotask(Purpose purpose, Cause cause, Runnable action) {
    add(microtasks, dispatcher.newJob(Lane.MICROTASK, purpose, action), cause);
  }

  /** The microtask that is running goes on with work that the trace shows as one of its own. */
  public void goOnAs(Purpose purpose, Runnable action) {
    dispatcher.recorder().finished(true, dispatcher.clock().now());
    Job job = dispatcher.newJob(Lane.MICROTASK, purpose, action);
    job.follow(lastTaken, CallbackRun.Cue.WHILE_RUNNING);
    dispatcher.announce(job);
    dispatcher.run(job);
  }

  private void add(JobQueue queue, Job job, Cause cause) {
    if (cause == Cause.PROMISE_ALREADY_SETTLED) {
      job.awaitsNothing();
    }
    queue.add(job);
    dispatcher.recorder().queued(job, cause);
  }

  /** False if a tick threw, which drops the drain: what is left waits for the next one. */
  public boolean drain() {
    boolean whole;
    do {
      whole = runTicks();
      if (whole) {
        runMicrotasks();
      }
    } while (whole && (!ticks.isEmpty() || dispatcher.owner().reportRejections()));
    runInThisDrain = 0;
    return whole;
  }

  private boolean runTicks() {
    while (!ticks.isEmpty()) {
      dispatcher.clock().pay(Cost.FIRST_TICK);
      if (!run(ticks, Cost.TICK)) {
        return false;
      }
    }
    return true;
  }

  public void runMicrotasks() {
    while (!microtasks.isEmpty()) {
      run(microtasks, Cost.MICROTASK);
    }
  }

  private boolean run(JobQueue queue, Cost cost) {
    runInThisDrain++;
    lastRun = queue.first().lane();
    lastTaken = queue.first().id();
    dispatcher.clock().pay(cost);
    return dispatcher.runFirstOf(queue);
  }

  /** The queue that is running, if this drain has gone on for very long. */
  public @Nullable Lane neverEmptying() {
    return runInThisDrain > LONGEST_ORDINARY_DRAIN ? lastRun : null;
  }

  public Listing<Task> waitingTicks() {
    return ticks.listing();
  }

  public Listing<Task> waitingMicrotasks() {
    return microtasks.listing();
  }
}
