package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.JobQueue;
import dev.looplanes.loop.ShortQueues;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Purpose;

/**
 * The pending phase's callbacks or the close phase's. One added during the phase waits for the
 * next.
 */
final class DeferredCallbacks implements Phase {
  private final Lane lane;
  private final Dispatcher dispatcher;
  private final ShortQueues queues;
  private final JobQueue batch;
  private final JobQueue next;

  DeferredCallbacks(Lane lane, Dispatcher dispatcher, ShortQueues queues) {
    this.lane = lane;
    this.dispatcher = dispatcher;
    this.queues = queues;
    this.batch = new JobQueue(dispatcher);
    this.next = new JobQueue(dispatcher);
  }

  void add(Purpose purpose, Runnable action) {
    Job job = dispatcher.newJob(lane, purpose, action);
    if (lane == Lane.CLOSE) {
      // The handle closed last goes first.
      next.addFirst(job);
    } else {
      next.add(job);
    }
    dispatcher.recorder().queued(job, Event.Queued.Cause.CALL);
  }

  @Override
  public Lane lane() {
    return lane;
  }

  @Override
  public int countReady() {
    return listing().total();
  }

  @Override
  public void run() {
    while (!next.isEmpty()) {
      batch.add(next.take());
    }
    while (!batch.isEmpty()) {
      if (dispatcher.runFirstOf(batch)) {
        queues.drain();
      }
    }
  }

  int size() {
    return batch.size() + next.size();
  }

  boolean isEmpty() {
    return size() == 0;
  }

  Listing<Task> listing() {
    return batch.listing().followedBy(next.listing());
  }
}
