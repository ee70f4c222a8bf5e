package dev.looplanes.loop;

import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import java.util.ArrayDeque;
import java.util.Deque;

/** Jobs in the order in which they will run. */
final class JobQueue {
  private final Dispatcher dispatcher;
  private final Deque<Job> jobs = new ArrayDeque<>();
  private int internal;

  JobQueue(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  void add(Job job) {
    jobs.addLast(job);
    internal += job.purpose().internal() ? 1 : 0;
  }

  void addFirst(Job job) {
    jobs.addFirst(job);
    internal += job.purpose().internal() ? 1 : 0;
  }

  Job first() {
    return jobs.element();
  }

  Job take() {
    Job job = jobs.remove();
    internal -= job.purpose().internal() ? 1 : 0;
    return job;
  }

  boolean isEmpty() {
    return jobs.isEmpty();
  }

  int size() {
    return jobs.size();
  }

  Listing<Task> listing() {
    return dispatcher.list(jobs.stream(), jobs.size(), internal);
  }
}
