package dev.looplanes.loop.page;

import static java.util.Objects.requireNonNull;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Event.Queued.Cause;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A page's task queues, and the tasks that the browser holds back until their time comes. */
public final class PageTasks {
  private record Stall(boolean whileSetting, long task) {}

  private record LateLoad(long task) {}

  private final Dispatcher dispatcher;
  private final Clock clock;
  private final Visibility visibility;
  private final Map<Priority, Set<PageTask>> ready = new EnumMap<>(Priority.class);
  private final NavigableSet<PageTask> held =
      new TreeSet<>(
          Comparator.<PageTask>comparingLong(task -> task.readyAt)
              .thenComparingLong(task -> task.dueAt)
              .thenComparingLong(task -> task.job.id()));
  private final Map<Resource, Integer> shown = new EnumMap<>(Resource.class);
  private int total;
  private int internal;
  private int intervals;

  PageTasks(Dispatcher dispatcher, Visibility visibility) {
    this.visibility = visibility;
    this.dispatcher = dispatcher;
    this.clock = dispatcher.clock();
  }

  /**
   * With no delay it joins its queue at once. An internal one leaves no step unless it has
   * listeners.
   */
  public PageTask add(Purpose purpose, Priority priority, long delayMillis, Listeners listeners) {
    if (delayMillis > 0 && purpose.kind() == TaskKind.IO) {
      return addReply(purpose, priority, delayMillis, listeners);
    }
    Task.Timing timing = delayMillis == 0 ? null : timing(delayMillis, null);
    return add(purpose, priority, timing, Cause.CALL, listeners);
  }

  private PageTask addReply(
      Purpose purpose, Priority priority, long usualMillis, Listeners listeners) {
    Delay reply =
        clock.schedule().draw(Variation.REPLY, WaitRange.ofReply(usualMillis * Clock.MILLISECOND));
    Task.Timing timing =
        new Task.Timing(clock.now() + reply.nanos(), reply.nanos() / Clock.MILLISECOND, null);
    PageTask task = add(purpose, priority, timing, Cause.CALL, listeners);
    task.job.turn().isReadyAfter(List.of(reply), timing.dueAt());
    return task;
  }

  /** A page that comes over the network ends its loading only after the tasks that are ready. */
  boolean mayLoadLate(PageTask loading) {
    boolean hasRivals = total > queueOf(loading).size();
    if (!hasRivals || !clock.takes(Variation.PAGE, new LateLoad(loading.job.id()))) {
      return false;
    }
    for (PageTask task : List.copyOf(queueOf(loading))) {
      queueOf(task).remove(task);
      task.priority = Priority.USER_VISIBLE;
      enqueue(task);
    }
    return true;
  }

  /** For a delay that begins now. The clock may first go on until it ends just after another's. */
  Task.Timing timing(long delayMillis, Task.@Nullable Requested requested) {
    long delay = delayMillis * Clock.MILLISECOND;
    if (delay > 0) {
      mayStall(true, delay);
    }
    return new Task.Timing(clock.now() + delay, delayMillis, requested);
  }

  PageTask add(
      Purpose purpose,
      Priority priority,
      Task.@Nullable Timing timing,
      Cause cause,
      Listeners listeners) {
    PageTask task =
        new PageTask(dispatcher.newJob(Lane.TASKS, purpose, () -> {}), priority, listeners);
    if (timing != null) {
      task.job.setTiming(timing);
    }
    if (timing == null || timing.delayMillis() == 0) {
      enqueue(task);
    } else {
      task.dueAt = timing.dueAt();
      holdUntil(task, task.dueAt);
    }
    count(task, 1);
    dispatcher.recorder().queued(task.job, cause);
    return task;
  }

  private void holdUntil(PageTask task, long time) {
    task.readyAt = time;
    task.job.turn().isReadyAfter(List.of(), time);
    held.add(task);
  }

  private void enqueue(PageTask task) {
    task.readyAt = clock.now();
    queueOf(task).add(task);
  }

  private Set<PageTask> queueOf(PageTask task) {
    return ready.computeIfAbsent(task.priority, unused -> new LinkedHashSet<>());
  }

  private void count(PageTask task, int change) {
    total += change;
    intervals += task.repeats() ? change : 0;
    if (task.job.purpose().internal()) {
      internal += change;
    } else {
      shown.merge(task.resource(), change, Integer::sum);
    }
  }

  public void cancel(PageTask task) {
    if (remove(task)) {
      dispatcher.recorder().changed(task.job, Event.Cleared::new);
    }
  }

  boolean remove(PageTask task) {
    boolean wasWaiting = queueOf(task).remove(task) || held.remove(task);
    if (wasWaiting) {
      count(task, -1);
    }
    return wasWaiting;
  }

  /** Happens only between tasks, so even an overdue timer follows what the last task queued. */
  void admitDue() {
    while (nextDueAt() <= clock.now()) {
      PageTask task = requireNonNull(held.pollFirst());
      long wakeUp = task.isThrottleable() ? visibility.wakeUpFor(task.dueAt) : task.dueAt;
      if (wakeUp > task.readyAt) {
        throttle(task, wakeUp);
      } else {
        enqueue(task);
        dispatcher.recorder().queued(task.job, wakeUp > task.dueAt ? Cause.WOKEN : Cause.DUE);
      }
    }
  }

  /** Its timing moves too, since the thread is not to blame for this wait. */
  private void throttle(PageTask task, long wakeUp) {
    Task.Timing timing = requireNonNull(task.job.task().timing());
    task.job.setTiming(new Task.Timing(wakeUp, timing.delayMillis(), timing.requested()));
    holdUntil(task, wakeUp);
    dispatcher.recorder().queued(task.job, Cause.THROTTLED);
  }

  /**
   * The clock may go on until a held task is due, which then precedes what the next task queues.
   */
  void mayStallBeforeATask() {
    mayStall(false, 0);
  }

  private void mayStall(boolean whileSetting, long delay) {
    if (!clock.choices().explores()) {
      return;
    }
    for (PageTask other : soonest()) {
      long stall = other.readyAt - delay - clock.now();
      if (stall > 0
          && stall <= clock.slackSince(other.job.turn().leewayWhenScheduled())
          && clock.takes(Variation.SPEED, new Stall(whileSetting, other.job.id()))) {
        clock.stall(stall);
        return;
      }
    }
  }

  /** The first few of those that are held back. */
  List<PageTask> soonest() {
    return held.stream().limit(Listing.MOST_SHOWN).toList();
  }

  long nextDueAt() {
    return held.isEmpty() ? Clock.NEVER : held.first().readyAt;
  }

  Job nextDue() {
    return held.first().job;
  }

  /** The task whose turn it is. */
  @Nullable PageTask first() {
    for (Set<PageTask> queue : ready.values()) {
      if (!queue.isEmpty()) {
        return queue.iterator().next();
      }
    }
    return null;
  }

  boolean isEmpty() {
    return total == 0;
  }

  boolean areAllIntervals() {
    return total == intervals;
  }

  Map<Resource, Integer> counts() {
    return shown;
  }

  Listing<Task> queued() {
    return dispatcher.list(
        ready.values().stream().flatMap(Set::stream).map(task -> task.job),
        total - held.size(),
        internal);
  }

  Listing<Task> heldBack() {
    return dispatcher.list(held.stream().map(task -> task.job), held.size(), 0);
  }
}
