package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.ShortQueues;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Purpose;
import java.util.LinkedHashSet;
import java.util.Set;

/** The check phase's callbacks. */
public final class Immediates implements Phase {
  private final LoopRules rules;

  private final Dispatcher dispatcher;
  private final ShortQueues queues;
  private final Set<Job> waiting = new LinkedHashSet<>();
  private int keepingAlive;
  private int internal;

  Immediates(Dispatcher dispatcher, ShortQueues queues, LoopRules rules) {
    this.rules = rules;
    this.dispatcher = dispatcher;
    this.queues = queues;
  }

  public Job add(Purpose purpose, Runnable action) {
    Job job = dispatcher.newJob(Lane.CHECK, purpose, action);
    waiting.add(job);
    count(job, 1);
    dispatcher.recorder().queued(job, Event.Queued.Cause.CALL);
    return job;
  }

  private void count(Job job, int change) {
    keepingAlive += job.keepsAlive() ? change : 0;
    internal += job.purpose().internal() ? change : 0;
  }

  public boolean isWaiting(Job job) {
    return waiting.contains(job);
  }

  public void clear(Job job) {
    if (waiting.remove(job)) {
      count(job, -1);
      dispatcher.recorder().changed(job, Event.Cleared::new);
    }
  }

  public void setKeepsAlive(Job job, boolean keepsAlive) {
    if (isWaiting(job) && job.keepsAlive() != keepsAlive) {
      keepingAlive += keepsAlive ? 1 : -1;
      job.setKeepsAlive(keepsAlive);
      dispatcher.recorder().changed(job, Event.RefChanged::new);
    }
  }

  @Override
  public Lane lane() {
    return Lane.CHECK;
  }

  @Override
  public int countReady() {
    return listing().total();
  }

  @Override
  public void run() {
    if (!rules.drainsBetweenCallbacks()) {
      if (!waiting.isEmpty() && runBatch()) {
        queues.drain();
      }
      return;
    }
    // Node's native immediates go first, and are a callback of their own even when there are none.
    if (rules.drainsBeforeImmediates()) {
      queues.drain();
    }
    // A throw from the last of a batch makes Node start over, with those that were added meanwhile.
    boolean lastThrew = true;
    while (lastThrew) {
      lastThrew = !runBatch();
    }
    queues.drain();
  }

  /** Those added from here on are not part of it. False if its last callback threw. */
  private boolean runBatch() {
    boolean drainsFirst = false;
    boolean returned = true;
    for (Job job : waiting.toArray(new Job[0])) {
      if (drainsFirst) {
        queues.drain();
      }
      returned = true;
      if (isWaiting(job)) {
        dispatcher.announce(job);
        waiting.remove(job);
        count(job, -1);
        returned = dispatcher.run(job);
        drainsFirst = returned && rules.drainsBetweenCallbacks();
      }
    }
    return returned;
  }

  public int keepingAlive() {
    return keepingAlive;
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  int abandoned() {
    return waiting.size() - internal;
  }

  Listing<Task> listing() {
    return dispatcher.list(waiting.stream(), waiting.size(), internal);
  }
}
