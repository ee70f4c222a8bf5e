package dev.looplanes.loop;

import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import java.util.ArrayDeque;
import java.util.Deque;

/** Jobs in the order in which they will run. */
public final class JobQueue {
  private final Dispatcher dispatcher;
  private final Deque<Job> jobs = new ArrayDeque<>();
  private int internal;

  public JobQueue(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  public void add(Job job) {
    jobs.addLast(job);
    internal += job.purpose().internal() ? 1 : 0;
  }

  public void addFirst(Job job) {
    jobs.addFirst(job);
    internal += job.purpose().internal() ? 1 : 0;
  }

  Job first() {
    return jobs.element();
  }

  public Job take() {
    Job job = jobs.remove();
    internal -= job.purpose().internal() ? 1 : 0;
    return job;
  }

  public boolean isEmpty() {
    return jobs.isEmpty();
  }

  public int size() {
    return jobs.size();
  }

  public Listing<Task> listing() {
    return dispatcher.list(jobs.stream(), jobs.size(), internal);
  }
}
