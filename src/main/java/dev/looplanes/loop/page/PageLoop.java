package dev.looplanes.loop.page;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Handles;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.Loop;
import dev.looplanes.loop.Owner;
import dev.looplanes.loop.ShortQueues;
import dev.looplanes.loop.page.Listeners.Listener;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.Purpose;
import dev.looplanes.trace.recording.Recorder;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A page's event loop, as Chromium runs it. Each turn does one thing: a task, a frame or an idle
 * callback. The microtasks run whenever a callback returns.
 */
public final class PageLoop implements Loop {
  /** A frame that has waited this long goes before every task. */
  private static final long LONGEST_WAIT_OF_A_FRAME = 100 * Clock.MILLISECOND;

  private final Clock clock;
  private final Recorder recorder;
  private final Dispatcher dispatcher;
  private final ShortQueues queues;
  private final Visibility visibility;
  private final PageTasks tasks;
  private final PageTimers timers;
  private final Frames frames;
  private final IdleCallbacks idle;
  private final FrameRaces races;
  private final Handles standIns = new Handles();
  private boolean isParsing;
  private long iteration;
  private long inputHandledAt = -1;
  private @Nullable Lane phase;
  private @Nullable Object lastAwaited;

  public PageLoop(Clock clock, Recorder recorder, Owner owner) {
    this.clock = clock;
    this.recorder = recorder;
    this.dispatcher = new Dispatcher(clock, recorder, owner);
    this.queues = new ShortQueues(dispatcher);
    this.visibility = new Visibility(clock);
    this.tasks = new PageTasks(dispatcher, visibility);
    this.timers = new PageTimers(dispatcher, tasks);
    this.frames = new Frames(dispatcher, visibility);
    this.idle = new IdleCallbacks(dispatcher, tasks);
    this.races = new FrameRaces(clock, tasks, frames, idle);
  }

  /** Runs the page's script and its microtasks. */
  public void load(Purpose script, Runnable body) {
    clock.pay(Cost.START_UP);
    clock.beginFirstTurn();
    isParsing = script.kind() == TaskKind.SCRIPT;
    runAtOnce(Lane.MAIN, Listeners.only(script, body));
    queues.drain();
    clock.pay(Cost.PAGE_LOAD);
  }

  /** Outside every queue, and with no microtasks in between. */
  public void runAtOnce(Lane lane, Listeners listeners) {
    for (Optional<Listener> next = listeners.next(); next.isPresent(); next = listeners.next()) {
      run(jobOf(lane, next.get()));
    }
  }

  private Job jobOf(Lane lane, Listener listener) {
    return dispatcher.newJob(lane, listener.purpose(), listener.action());
  }

  private void run(Job job) {
    dispatcher.announce(job);
    dispatcher.run(job);
  }

  /** False if nothing is left that could ever run. */
  public boolean turn() {
    timers.setNesting(0);
    PageTask first = tasks.first();
    if (first != null
        && first.priority == Priority.LOADING
        && !(isParsing && tasks.mayLoadLate(first))) {
      runIfHeard(first);
    } else if (tasks.isEmpty() && !frames.isWanted() && idle.callbacks().size() == 0) {
      phase = null;
      return false;
    } else {
      beginIteration();
      while (!runWhatIsReady()) {
        sleep();
      }
    }
    return true;
  }

  private void beginIteration() {
    iteration++;
    clock.payForAnIteration();
  }

  private void runIfHeard(PageTask task) {
    Optional<Listener> listener = task.listeners.next();
    if (listener.isPresent()) {
      beginIteration();
      runTask(task, listener);
    } else {
      tasks.remove(task);
    }
  }

  private boolean runWhatIsReady() {
    if (tasks.first() != null) {
      tasks.mayStallBeforeATask();
    }
    if (tasks.nextDueAt() <= clock.now()) {
      phase = Lane.TASKS;
      tasks.admitDue();
    }
    PageTask task = tasks.first();
    if (frameGoesNow(task)) {
      makeFrame();
    } else if (task != null) {
      if (task.repeats()) {
        mayBeEndless(task.job);
      }
      runTask(task, task.listeners.next());
    } else if (idleCallbackGoesNow()) {
      enter(Lane.IDLE);
      idle.runFirst(Math.min(tasks.nextDueAt(), frames.dueAt()));
      queues.drain();
    } else {
      return false;
    }
    return true;
  }

  private boolean frameGoesNow(@Nullable PageTask rival) {
    long planned = frames.dueAt();
    boolean isStarved = clock.now() - planned >= LONGEST_WAIT_OF_A_FRAME;
    if (isStarved && !frames.wasAskedForWhileLoading()) {
      return true;
    }
    if (isStarved || framePrecedes(rival)) {
      races.beforeAFrame();
      return frames.dueAt() == planned;
    }
    races.beforeATask();
    return frames.dueAt() != planned;
  }

  /** A due frame queues like an ordinary task, unless it is the answer to the user's input. */
  private boolean framePrecedes(@Nullable PageTask rival) {
    long dueAt = frames.dueAt();
    if (dueAt > clock.now()) {
      return false;
    }
    if (rival == null || dueAt == inputHandledAt) {
      return true;
    }
    return rival.priority == Priority.USER_VISIBLE
        ? dueAt <= rival.readyAt
        : rival.priority.compareTo(Priority.USER_VISIBLE) > 0;
  }

  private boolean idleCallbackGoesNow() {
    if (idleAt() <= clock.now() && !idle.isWithinAPeriod()) {
      races.beforeAnIdlePeriod();
    }
    return idleAt() <= clock.now();
  }

  /** A page that expects a frame is idle only just after one. */
  private long idleAt() {
    return frames.isWanted() && !frames.hasJustBeenMade() ? Clock.NEVER : idle.readyAt();
  }

  private void enter(Lane lane) {
    phase = lane;
    recorder.phaseBegins();
  }

  /** The stack empties after each listener, so the microtasks run between them. */
  private void runTask(PageTask task, Optional<Listener> first) {
    enter(Lane.TASKS);
    timers.setNesting(task.timerNesting);
    Job job =
        first
            .map(listener -> task.job.doing(listener.purpose(), listener.action()))
            .orElse(task.job);
    dispatcher.announce(job);
    tasks.remove(task);
    dispatcher.run(job);
    queues.drain();
    for (Optional<Listener> next = task.listeners.next();
        next.isPresent();
        next = task.listeners.next()) {
      long before = job.id();
      job = jobOf(Lane.TASKS, next.get());
      job.follow(before, CallbackRun.Cue.NEXT_LISTENER);
      run(job);
      queues.drain();
    }
    if (task.priority == Priority.INPUT && frames.isWanted()) {
      frames.moveTo(Math.min(frames.dueAt(), clock.now()));
      inputHandledAt = frames.dueAt();
    }
  }

  private void makeFrame() {
    int callbacks = frames.callbacks().size();
    if (callbacks > 0) {
      mayBeEndless(frames.callbacks().first());
      phase = Lane.ANIMATION_FRAMES;
      recorder.phaseEntered(() -> new Event.PhaseEntered(Lane.ANIMATION_FRAMES, callbacks));
    }
    frames.runCallbacks(queues::drain);
    phase = Lane.RENDERING;
    frames.paint();
  }

  private void mayBeEndless(Job repeating) {
    if (tasks.areAllIntervals()) {
      dispatcher.owner().onlyIntervalsLeft(repeating.purpose());
    }
  }

  private void sleep() {
    phase = Lane.IDLE;
    long until = Math.min(tasks.nextDueAt(), Math.min(frames.dueAt(), idleAt()));
    Job awaited =
        until == tasks.nextDueAt()
            ? tasks.nextDue()
            : until == frames.dueAt() ? frames.firstToAsk() : idle.callbacks().first();
    // Waiting again for what was waited for last is no reason to end a fold.
    if (!awaited.purpose().identity().equals(lastAwaited)) {
      recorder.aboutToSleep(awaited);
    }
    lastAwaited = awaited.purpose().identity();
    long duration = until - clock.now();
    recorder.phaseEntered(() -> new Event.PageSleeps(duration, awaited.task()));
    clock.advance(duration);
    recorder.slept(duration);
    clock.sleptUntilATimer(duration, awaited.turn().leewayWhenScheduled());
  }

  @Override
  public ShortQueues queues() {
    return queues;
  }

  public PageTasks tasks() {
    return tasks;
  }

  public PageTimers timers() {
    return timers;
  }

  public Visibility visibility() {
    return visibility;
  }

  public Frames frames() {
    return frames;
  }

  public IdleCallbacks idleCallbacks() {
    return idle;
  }

  /** The elements that were made up for the program's selectors. */
  public Handles standIns() {
    return standIns;
  }

  @Override
  public long iteration() {
    return iteration;
  }

  @Override
  public @Nullable Lane phase() {
    return phase;
  }

  @Override
  public Lane ownLane() {
    return Lane.REPORTS;
  }

  @Override
  public Backlog backlog() {
    Map<Lane, Listing<Task>> lanes = new EnumMap<>(Lane.class);
    lanes.put(Lane.MICROTASK, queues.waitingMicrotasks());
    lanes.put(Lane.TASKS, tasks.queued());
    lanes.put(Lane.ANIMATION_FRAMES, frames.callbacks().listing());
    lanes.put(Lane.RENDERING, frames.unpainted());
    lanes.put(Lane.IDLE, idle.callbacks().listing());
    lanes.put(Lane.WEB_APIS, tasks.heldBack());
    lanes.values().removeIf(waiting -> waiting.total() == 0);
    Map<Resource, Integer> awaited = new EnumMap<>(tasks.counts());
    awaited.put(Resource.FRAME, frames.isWanted() ? 1 : 0);
    awaited.put(Resource.IDLE_CALLBACK, idle.callbacks().size());
    awaited.values().removeIf(count -> count == 0);
    return new Backlog(
        lanes, 0, Listing.empty(), standIns.listing(), Collections.unmodifiableMap(awaited));
  }
}
