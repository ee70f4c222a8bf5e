package dev.looplanes.loop.page;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Job;
import dev.looplanes.trace.Variation;

/** Offers the other places at which a frame or an idle period could fall among the tasks. */
final class FrameRaces {
  private enum Departure {
    EARLY_FRAME,
    LATE_FRAME,
    LATE_IDLE_PERIOD
  }

  private record Subject(Departure departure, Object rival) {}

  private final Clock clock;
  private final PageTasks tasks;
  private final Frames frames;
  private final IdleCallbacks idle;

  FrameRaces(Clock clock, PageTasks tasks, Frames frames, IdleCallbacks idle) {
    this.clock = clock;
    this.tasks = tasks;
    this.frames = frames;
    this.idle = idle;
  }

  /** The frame may come now, ahead of the task that would precede it. */
  void beforeATask() {
    if (frames.couldFallNow() && takes(Departure.EARLY_FRAME, frames.dueAt())) {
      frames.moveTo(clock.now());
    }
  }

  /** It may miss its beat, and a page's first frame may miss two. */
  void beforeAFrame() {
    long later = clock.now() + (frames.isTheFirst() ? 2 : 1) * Frames.INTERVAL;
    if (takes(Departure.LATE_FRAME, later)) {
      frames.moveTo(later);
    }
  }

  private boolean takes(Departure departure, long horizon) {
    if (!clock.choices().explores() || frames.callbacks().size() + idle.callbacks().size() == 0) {
      return false;
    }
    PageTask ready = tasks.first();
    Job rival = ready != null ? ready.job : tasks.nextDueAt() <= horizon ? tasks.nextDue() : null;
    return rival != null
        && clock.takes(Variation.PAGE, new Subject(departure, rival.purpose().identity()));
  }

  /** The browser may not count itself idle until after a task that is due soon. */
  void beforeAnIdlePeriod() {
    if (!clock.choices().explores()) {
      return;
    }
    for (PageTask rival : tasks.soonest()) {
      if (rival.readyAt - clock.now() <= IdleCallbacks.LONGEST_PERIOD
          && clock.takes(
              Variation.PAGE,
              new Subject(Departure.LATE_IDLE_PERIOD, rival.job.purpose().identity()))) {
        idle.putOffUntil(rival.readyAt);
        return;
      }
    }
  }
}
