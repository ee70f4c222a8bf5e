package dev.looplanes.loop.page;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Purpose;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongConsumer;

/** A screen of 60 frames a second. A frame is made only if a callback or a change asks for one. */
public final class Frames {
  static final long INTERVAL = 16_666_667;

  private final Dispatcher dispatcher;
  private final Clock clock;
  private final Visibility visibility;
  private final Requests callbacks;
  private final Map<String, Job> changes = new LinkedHashMap<>();
  private long dueAt = Clock.NEVER;
  private long firstBeat;
  private long lastBeat = -INTERVAL;
  private long lastAnimated = -INTERVAL;

  Frames(Dispatcher dispatcher, Visibility visibility) {
    this.visibility = visibility;
    this.dispatcher = dispatcher;
    this.clock = dispatcher.clock();
    this.callbacks = new Requests(dispatcher, Lane.ANIMATION_FRAMES);
  }

  /** The action is given the frame's time. Gives the request's number. */
  public int request(Purpose purpose, LongConsumer action) {
    dueAt = Math.min(dueAt, nextBeat());
    return callbacks.add(purpose, () -> action.accept(lastBeat));
  }

  public void cancel(int id) {
    callbacks.cancel(id);
    dueAt = callbacks.size() + changes.size() == 0 ? Clock.NEVER : dueAt;
  }

  /** Something on the page has changed. An unpainted change to the same thing is never seen. */
  public void changed(String thing, Purpose purpose) {
    dueAt = Math.min(dueAt, nextBeat());
    Job change = dispatcher.newJob(Lane.RENDERING, purpose, () -> {});
    boolean replaces = changes.put(thing, change) != null;
    dispatcher
        .recorder()
        .queued(change, replaces ? Event.Queued.Cause.REFRESH : Event.Queued.Cause.CALL);
  }

  private long nextBeat() {
    long now = clock.now();
    return now + INTERVAL - Math.floorMod(now - firstBeat, INTERVAL);
  }

  /** The tab is shown again. The frames that it did not get are not late ones. */
  public void resume() {
    dueAt = dueAt == Clock.NEVER ? dueAt : nextBeat();
  }

  /** {@link Clock#NEVER} if nothing has asked for a frame, or while the tab is hidden. */
  long dueAt() {
    return visibility.isHidden() ? Clock.NEVER : dueAt;
  }

  boolean isWanted() {
    return dueAt() != Clock.NEVER;
  }

  /** A program cannot know the screen's beat, until a frame has shown it. */
  boolean couldFallNow() {
    return isWanted() && clock.now() - lastAnimated >= INTERVAL / 2;
  }

  boolean hasJustBeenMade() {
    return clock.now() - lastBeat < INTERVAL;
  }

  boolean isTheFirst() {
    return lastBeat < 0;
  }

  /** The screen may not even have begun to beat for such a page. */
  boolean wasAskedForWhileLoading() {
    return isTheFirst() && dueAt <= INTERVAL;
  }

  void moveTo(long at) {
    dueAt = at;
    firstBeat = at;
  }

  Requests callbacks() {
    return callbacks;
  }

  Job firstToAsk() {
    return callbacks.size() > 0 ? callbacks.first() : changes.values().iterator().next();
  }

  /** Those requested from here on wait for the next frame. */
  void runCallbacks(Runnable afterEach) {
    lastBeat = nextBeat() - INTERVAL;
    for (int last = callbacks.lastId(); callbacks.hasAnyUpTo(last); afterEach.run()) {
      lastAnimated = lastBeat;
      callbacks.runFirst();
    }
  }

  void paint() {
    long late = clock.now() - dueAt;
    Event painted = new Event.Painted(unpainted(), late, late / INTERVAL);
    changes.clear();
    dispatcher.recorder().phaseEntered(() -> painted);
    clock.pay(Cost.PAINT);
    dueAt = callbacks.size() == 0 ? Clock.NEVER : nextBeat();
  }

  Listing<Task> unpainted() {
    return dispatcher.list(changes.values().stream(), changes.size(), 0);
  }
}
