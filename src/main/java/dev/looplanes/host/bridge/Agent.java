package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.vm.Host;
import dev.looplanes.js.vm.IncidentWatcher;
import dev.looplanes.js.vm.PromiseJob;
import dev.looplanes.js.vm.PromiseWatcher;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.js.vm.Watcher;
import dev.looplanes.js.vm.meter.Meter;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Loop;
import dev.looplanes.loop.Owner;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Draw;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import dev.looplanes.trace.recording.Recorder;
import dev.looplanes.trace.recording.Traceable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's clock, loop and realm, wired together. It is the realm's host and the loop's owner.
 */
public abstract class Agent implements Host, Owner {
  private static final int INSTRUCTIONS_PER_NANOSECOND = 2;

  /** Queueing and running a callback takes Looplanes about as long as this many instructions. */
  private static final int WORK_PER_CALLBACK = 80;

  /** The budget allows an interval one round, with nothing else left to happen, for this much. */
  private static final int WORK_PER_LONE_ROUND = 80_000;

  /** Fewer random bytes than this are a number to decide by. */
  private static final int SHORTEST_ID = 8;

  public final LoadedFiles files;
  public final Clock clock;
  public final Tracer tracer;
  public final Realm realm;
  public final Callbacks callbacks;
  public final OtherHosts otherHosts;
  final IncidentTracer incidents;
  private final ClockReader clockReader;
  private final PromiseTracer promiseTracer;
  private final long budget;
  private long loneRounds;
  private boolean hasShownTheClock;

  protected Agent(LoadedFiles files, long budget, Recorder.Detail detail, Schedule schedule) {
    this.files = files;
    this.budget = budget;
    this.clock = new Clock(schedule);
    this.tracer = new Tracer(files, clock, detail);
    this.realm = new Realm(this, budget);
    this.callbacks = new Callbacks(realm, tracer);
    this.otherHosts = new OtherHosts(clock);
    this.promiseTracer = new PromiseTracer(realm, files, tracer);
    this.incidents = new IncidentTracer(realm, tracer);
    this.clockReader = new ClockReader(clock, realm.stack());
    Meter meter = realm.meter();
    clock.addTimeFrom(() -> meter.instructions() / INSTRUCTIONS_PER_NANOSECOND);
    if (incidents.isWanted()) {
      tracer.recorder().setListener(incidents);
      clock.onWork(() -> incidents.sample(false));
    }
  }

  protected abstract Loop loop();

  long budget() {
    return budget;
  }

  @Override
  public double epochMillis() {
    return timeOrigin() + Math.floor(elapsedMillis());
  }

  @Override
  public double timeOrigin() {
    return ClockReader.START_EPOCH_MILLIS + clock.schedule().chance().timeOfDay();
  }

  @Override
  public double random() {
    double value = clock.schedule().chance().number();
    drewByChance(Variation.CHANCE, value);
    return value;
  }

  /** They count as drawn only once they are read. */
  public Supplier<byte[]> randomBytes(int length) {
    Supplier<byte[]> contents = clock.schedule().chance().bytes(length);
    return () -> {
      byte[] bytes = contents.get();
      if (length > 0) {
        drewByChance(
            length < SHORTEST_ID ? Variation.CHANCE : Variation.RANDOM_ID,
            Byte.toUnsignedInt(bytes[0]) / 256.0);
      }
      return bytes;
    };
  }

  private void drewByChance(Variation source, double value) {
    clock.schedule().drewOn(source);
    tracer.recorder().sideFacts().drew(step -> new Draw.Chance(step, callbacks.origin(), value));
  }

  /** The program is given a time, whether it asked for the clock or not. */
  public void showsTheClock() {
    if (!hasShownTheClock) {
      hasShownTheClock = true;
      clock.schedule().drewOn(Variation.CLOCK);
      tracer.recorder().sideFacts().drew(step -> new Draw.Reading(step, callbacks.origin()));
    }
  }

  /** A worker is simulated after this thread's callback, so its message may be from the past. */
  public void messageWasReady(Traceable message, long at) {
    incidents.messageWasReady(message, at);
  }

  void printed() {
    clock.schedule().heard();
    clock.schedule().choices().printed();
    clockReader.printed();
  }

  @Override
  public long callsIntoTheProgram() {
    return realm.stack().programCalls();
  }

  @Override
  public double elapsedMillis() {
    showsTheClock();
    double reading = clockReader.elapsedMillis();
    incidents.sample(true);
    return reading;
  }

  @Override
  public void enqueue(PromiseJob job, boolean alreadySettled) {
    Event.Queued.Cause cause =
        alreadySettled
            ? Event.Queued.Cause.PROMISE_ALREADY_SETTLED
            : Event.Queued.Cause.PROMISE_JUST_SETTLED;
    loop().queues().addMicrotask(callbacks.purposeOf(job), cause, callbacks.running(job));
  }

  @Override
  public Watcher watcher() {
    return tracer;
  }

  @Override
  public PromiseWatcher promiseWatcher() {
    return promiseTracer;
  }

  @Override
  public IncidentWatcher incidentWatcher() {
    return incidents;
  }

  @Override
  public void callbackBegins() {
    clockReader.callbackBegins();
    realm.meter().spendOverhead(WORK_PER_CALLBACK);
  }

  @Override
  public void onlyIntervalsLeft(Purpose interval) {
    long allowed = Math.max(budget / WORK_PER_LONE_ROUND, 1);
    if (!interval.internal() && ++loneRounds > allowed) {
      throw new Stop(limitReached(Limit.ENDLESS_INTERVAL, allowed, interval.origin()), "");
    }
  }

  public Ending limitReached(Limit limit, long amount, @Nullable Span span) {
    Lane neverEmptied = loop().queues().neverEmptying();
    Backlog backlog = loop().backlog();
    int starved =
        backlog.poolJobs().total()
            + backlog.lanes().entrySet().stream()
                .filter(lane -> lane.getKey() != neverEmptied)
                .mapToInt(lane -> lane.getValue().total())
                .sum();
    return new Ending.LimitReached(limit, amount, span, neverEmptied, starved);
  }
}
