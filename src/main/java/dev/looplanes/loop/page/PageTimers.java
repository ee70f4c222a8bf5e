package dev.looplanes.loop.page;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.trace.Event.Queued.Cause;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.Purpose;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A page's timeouts and intervals, which are known by number. */
public final class PageTimers {
  private static final int DEEPEST_UNCLAMPED = 6;
  private static final long CLAMP_MILLIS = 4;

  private record Request(
      int id,
      Purpose purpose,
      long delayMillis,
      Task.@Nullable Requested requested,
      Runnable action) {}

  private final Dispatcher dispatcher;
  private final PageTasks tasks;
  private final Map<Integer, PageTask> byId = new HashMap<>();
  private int lastId;
  private int nesting;

  PageTimers(Dispatcher dispatcher, PageTasks tasks) {
    this.dispatcher = dispatcher;
    this.tasks = tasks;
  }

  /** The nesting holds until the next callback of the loop's, so it survives an {@code await}. */
  void setNesting(int nesting) {
    this.nesting = nesting;
  }

  /** It repeats if its purpose is an interval's. Gives its number. */
  public int start(
      Purpose purpose, long delayMillis, Task.@Nullable Requested requested, Runnable action) {
    long delay = clamped(delayMillis);
    arm(
        new Request(++lastId, purpose, delayMillis, requested, action),
        tasks.timing(delay, requested),
        delay == delayMillis ? Cause.CALL : Cause.CLAMPED);
    return lastId;
  }

  private long clamped(long delayMillis) {
    return nesting < DEEPEST_UNCLAMPED ? delayMillis : Math.max(delayMillis, CLAMP_MILLIS);
  }

  private void arm(Request request, Task.Timing timing, Cause cause) {
    Listeners callback = Listeners.only(request.purpose, () -> fire(request, timing));
    PageTask task = tasks.add(request.purpose, Priority.USER_VISIBLE, timing, cause, callback);
    task.timerNesting = nesting + 1;
    byId.put(request.id, task);
  }

  /**
   * An interval is set again before its callback runs. It keeps its beat, and skips those missed.
   */
  private void fire(Request request, Task.Timing timing) {
    byId.remove(request.id);
    if (request.purpose.kind() == TaskKind.INTERVAL) {
      long delay = clamped(request.delayMillis);
      long beat = delay * Clock.MILLISECOND;
      long now = dispatcher.clock().now();
      long dueAt = beat == 0 ? now : now + beat - (now - timing.dueAt()) % beat;
      arm(request, new Task.Timing(dueAt, delay, request.requested), Cause.INTERVAL_REPEATS);
    }
    request.action.run();
  }

  public void clear(int id) {
    PageTask task = byId.remove(id);
    if (task != null) {
      tasks.cancel(task);
    }
  }
}
