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

  /** When its delay ends, which orders those that a hidden tab wakes together. */
  long dueAt;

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

  /** Whether a hidden tab puts it off, given that it has a delay. */
  boolean isThrottleable() {
    return switch (job.purpose().kind()) {
      case TIMEOUT, INTERVAL, POSTED_TASK -> true;
      // Of the events with a delay, only `AbortSignal.timeout`'s is not the user's doing.
      case EVENT -> priority == Priority.USER_VISIBLE;
      default -> false;
    };
  }

  Resource resource() {
    return switch (job.purpose().kind()) {
      case TIMEOUT, INTERVAL -> Resource.TIMER;
      case IO -> Resource.REQUEST;
      default -> Resource.TASK;
    };
  }
}
