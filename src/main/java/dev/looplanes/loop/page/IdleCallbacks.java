package dev.looplanes.loop.page;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.recording.Purpose;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What a page runs when it has nothing else to do, in periods that end at a deadline. */
public final class IdleCallbacks {
  static final long LONGEST_PERIOD = 50 * Clock.MILLISECOND;

  /** What a callback is told. */
  public record Deadline(long at, boolean timedOut) {}

  private final Clock clock;
  private final PageTasks tasks;
  private final Requests callbacks;
  private final Map<Integer, PageTask> timeouts = new HashMap<>();
  private long deadline;
  private long nextPeriodAt;
  private int lastOfThePeriod;

  IdleCallbacks(Dispatcher dispatcher, PageTasks tasks) {
    this.clock = dispatcher.clock();
    this.tasks = tasks;
    this.callbacks = new Requests(dispatcher, Lane.IDLE);
  }

  /** If a timeout above 0 passes first, it runs as a task instead. Gives its number. */
  public int request(Purpose purpose, long timeoutMillis, Consumer<Deadline> action) {
    int id = callbacks.lastId() + 1;
    callbacks.add(
        purpose,
        () -> {
          Optional.ofNullable(timeouts.remove(id)).ifPresent(tasks::cancel);
          action.accept(new Deadline(deadline, false));
        });
    if (timeoutMillis > 0) {
      Runnable giveUp =
          () -> {
            timeouts.remove(id);
            callbacks.cancel(id);
            action.accept(new Deadline(clock.now(), true));
          };
      timeouts.put(
          id,
          tasks.add(
              purpose, Priority.USER_VISIBLE, timeoutMillis, Listeners.only(purpose, giveUp)));
    }
    return id;
  }

  public void cancel(int id) {
    Optional.ofNullable(timeouts.remove(id)).ifPresent(tasks::cancel);
    callbacks.cancel(id);
  }

  Requests callbacks() {
    return callbacks;
  }

  /** One that was requested during a period waits for the next. */
  long readyAt() {
    if (callbacks.size() == 0) {
      return Clock.NEVER;
    }
    return isWithinAPeriod() ? 0 : nextPeriodAt;
  }

  boolean isWithinAPeriod() {
    return callbacks.hasAnyUpTo(lastOfThePeriod) && clock.now() < deadline;
  }

  void putOffUntil(long at) {
    nextPeriodAt = at;
  }

  /** A new period lasts until other work is expected, if that is soon. */
  void runFirst(long otherWorkAt) {
    if (!isWithinAPeriod()) {
      lastOfThePeriod = callbacks.lastId();
      deadline = Math.min(clock.now() + LONGEST_PERIOD, otherWorkAt);
      nextPeriodAt = deadline;
    }
    callbacks.runFirst();
  }
}
