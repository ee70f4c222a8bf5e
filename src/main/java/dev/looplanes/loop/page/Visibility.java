package dev.looplanes.loop.page;

import dev.looplanes.loop.Clock;
import dev.looplanes.trace.Variation;

/** Whether the page's tab is hidden, and when the timers of a hidden tab are woken. */
public final class Visibility {
  private static final long BETWEEN_WAKE_UPS = 1000 * Clock.MILLISECOND;

  /** A timer that falls due this soon after a wake-up began still runs in it. */
  private static final long LENGTH_OF_A_WAKE_UP = 3 * Clock.MILLISECOND;

  private static final long UNDRAWN = -1;

  private enum Departure {
    EARLY_WAKE_UPS,
    LATE_WAKE_UPS
  }

  private final Clock clock;
  private boolean isHidden;
  private long hiddenAt = Clock.NEVER;
  private long shownAt;
  private long firstWakeUp = UNDRAWN;

  Visibility(Clock clock) {
    this.clock = clock;
  }

  /** No timer is held back beyond the user's return. */
  public void expectReturnIn(long millis) {
    shownAt = clock.now() + millis * Clock.MILLISECOND;
  }

  public void hide() {
    isHidden = true;
    hiddenAt = clock.now();
  }

  public void show() {
    isHidden = false;
    shownAt = Math.min(shownAt, clock.now());
  }

  boolean isHidden() {
    return isHidden;
  }

  /** When a timer that is due at that time may join the task queue. */
  long wakeUpFor(long dueAt) {
    if (dueAt < hiddenAt || dueAt >= shownAt) {
      return dueAt;
    }
    if (firstWakeUp == UNDRAWN) {
      firstWakeUp = drawFirstWakeUp(dueAt);
    }
    long sinceTheLast = Math.floorMod(dueAt - firstWakeUp, BETWEEN_WAKE_UPS);
    return sinceTheLast < LENGTH_OF_A_WAKE_UP
        ? dueAt
        : Math.min(dueAt - sinceTheLast + BETWEEN_WAKE_UPS, shownAt);
  }

  /** A program cannot know the beat, so the first timer may wait anything up to a second. */
  private long drawFirstWakeUp(long dueAt) {
    if (clock.takes(Variation.PAGE, Departure.EARLY_WAKE_UPS)) {
      return dueAt + LENGTH_OF_A_WAKE_UP;
    }
    return clock.takes(Variation.PAGE, Departure.LATE_WAKE_UPS)
        ? dueAt + BETWEEN_WAKE_UPS - LENGTH_OF_A_WAKE_UP
        : dueAt + BETWEEN_WAKE_UPS / 2;
  }
}
