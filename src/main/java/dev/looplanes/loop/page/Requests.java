package dev.looplanes.loop.page;

import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Purpose;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Callbacks that wait in one lane, in order, and can be cancelled by number. */
final class Requests {
  private final Dispatcher dispatcher;
  private final Lane lane;
  private final NavigableMap<Integer, Job> waiting = new TreeMap<>();
  private int lastId;

  Requests(Dispatcher dispatcher, Lane lane) {
    this.dispatcher = dispatcher;
    this.lane = lane;
  }

  int add(Purpose purpose, Runnable action) {
    Job job = dispatcher.newJob(lane, purpose, action);
    waiting.put(++lastId, job);
    dispatcher.recorder().queued(job, Event.Queued.Cause.CALL);
    return lastId;
  }

  void cancel(int id) {
    Job job = waiting.remove(id);
    if (job != null) {
      dispatcher.recorder().changed(job, Event.Cleared::new);
    }
  }

  int lastId() {
    return lastId;
  }

  boolean hasAnyUpTo(int id) {
    return !waiting.isEmpty() && waiting.firstKey() <= id;
  }

  Job first() {
    return waiting.firstEntry().getValue();
  }

  void runFirst() {
    dispatcher.announce(first());
    dispatcher.run(waiting.pollFirstEntry().getValue());
  }

  int size() {
    return waiting.size();
  }

  Listing<Task> listing() {
    return dispatcher.list(waiting.values().stream(), waiting.size(), 0);
  }
}
