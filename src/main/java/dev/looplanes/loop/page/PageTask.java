package dev.looplanes.loop.page;

import dev.looplanes.loop.Job;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.TaskKind;

/** A page's task, from when it is asked for until it runs. */
public final class PageTask {
  final Job job;
  Priority priority;
  final Listeners listeners;

  /** When it is to join the queue; once there, when it did. */
  long readyAt;

  /** How many timers, each set by the one before, end with this one. */
  int timerNesting;

  PageTask(Job job, Priority priority, Listeners listeners) {
    this.job = job;
    this.priority = priority;
    this.listeners = listeners;
  }

  boolean repeats() {
    return job.purpose().kind() == TaskKind.INTERVAL;
  }

  Resource resource() {
    return switch (job.purpose().kind()) {
      case TIMEOUT, INTERVAL -> Resource.TIMER;
      case IO -> Resource.REQUEST;
      default -> Resource.TASK;
    };
  }
}
