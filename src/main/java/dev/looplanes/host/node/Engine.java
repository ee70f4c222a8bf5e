package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.host.bridge.Callbacks;
import dev.looplanes.host.bridge.ClockReader;
import dev.looplanes.host.bridge.Tracer;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Host;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.Meter;
import dev.looplanes.js.vm.PromiseJob;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.js.vm.Watcher;
import dev.looplanes.loop.CallbackThrew;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.EventLoop;
import dev.looplanes.loop.Owner;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.TaskKind;
import org.jspecify.annotations.Nullable;

/**
 * One thread's clock, loop and realm, wired together. It is the realm's host and the loop's owner.
 */
final class Engine implements Host, Owner {
  private static final int INSTRUCTIONS_PER_NANOSECOND = 2;

  /** Queueing and running a callback takes Looplanes about as long as this many instructions. */
  private static final int WORK_PER_CALLBACK = 80;

  /** The budget allows an interval one round, with nothing else left to happen, for this much. */
  private static final int WORK_PER_LONE_ROUND = 80_000;

  final Launch launch;
  final Release release;
  final Threads threads;

  /** Absent on the main thread. */
  final @Nullable WorkerThread worker;

  final Clock clock;
  final Tracer tracer;
  final EventLoop loop;
  final Realm realm;
  final Callbacks callbacks;
  final Modules modules;
  final ProcessObject process;
  final Failures failures;
  final Terminal terminal;
  private final ClockReader clockReader;
  private long loneRounds;

  // Each part keeps this engine, and uses it only once the run has begun.
  @SuppressWarnings("NullAway")
  Engine(Launch launch, Threads threads, @Nullable WorkerThread worker) {
    this.threads = threads;
    this.worker = worker;
    this.launch = launch;
    this.release = Release.of(launch.runtime());
    this.clock = new Clock(launch.choices());
    this.tracer = new Tracer(launch.source(), clock, launch.detail());
    this.loop = new EventLoop(clock, tracer.recorder(), this, release.loop());
    this.realm = new Realm(this, launch.budget());
    this.callbacks = new Callbacks(realm, tracer);
    this.clockReader = new ClockReader(clock, realm.stack());
    this.modules = new Modules(this);
    this.failures = new Failures(this);
    this.terminal = new Terminal(this);
    this.process = new ProcessObject(this);
    tracer.attach(loop, realm);
    Meter meter = realm.meter();
    clock.addTimeFrom(() -> meter.instructions() / INSTRUCTIONS_PER_NANOSECOND);
  }

  @Override
  public double epochMillis() {
    return ClockReader.START_EPOCH_MILLIS + Math.floor(elapsedMillis());
  }

  @Override
  public double elapsedMillis() {
    threads.clockWasRead = true;
    return clockReader.elapsedMillis();
  }

  @Override
  public void enqueue(PromiseJob job, boolean alreadySettled) {
    Event.Queued.Cause cause =
        alreadySettled
            ? Event.Queued.Cause.PROMISE_ALREADY_SETTLED
            : Event.Queued.Cause.PROMISE_JUST_SETTLED;
    loop.queues().addMicrotask(callbacks.purposeOf(job), cause, callbacks.running(job));
  }

  @Override
  public void rejectedWithoutHandler(JsPromise promise) {
    failures.rejectedWithoutHandler(promise);
  }

  @Override
  public void handledLate(JsPromise promise) {
    failures.handledLate(promise);
  }

  @Override
  public Value importNow(String specifier, Value name) {
    return modules.importNow(specifier, name);
  }

  @Override
  public Value importLater(Value specifier) {
    return modules.importLater(specifier);
  }

  @Override
  public JsObject importMeta() {
    return modules.importMeta();
  }

  @Override
  public Watcher watcher() {
    return tracer;
  }

  @Override
  public void callbackBegins() {
    clockReader.callbackBegins();
    realm.meter().spendOverhead(WORK_PER_CALLBACK);
  }

  @Override
  public void uncaught(CallbackThrew failure) {
    JsException exception = (JsException) requireNonNull(failure.getCause());
    failures.uncaught(realm.thrownBy(exception), exception.site(), Failures.Origin.THROW);
  }

  @Override
  public boolean reportRejections() {
    return failures.reportRejections();
  }

  @Override
  public void onlyIntervalsLeft(Purpose interval) {
    long allowed = Math.max(launch.budget() / WORK_PER_LONE_ROUND, 1);
    if (!interval.internal() && ++loneRounds > allowed) {
      throw new Stop(limitReached(Limit.ENDLESS_INTERVAL, allowed, interval.origin()), "");
    }
  }

  Ending limitReached(Limit limit, long amount, @Nullable Span span) {
    Lane neverEmptied = loop.queues().neverEmptying();
    Backlog backlog = loop.backlog();
    int starved =
        backlog.poolJobs().total()
            + backlog.lanes().entrySet().stream()
                .filter(lane -> lane.getKey() != neverEmptied)
                .mapToInt(lane -> lane.getValue().total())
                .sum();
    return new Ending.LimitReached(limit, amount, span, neverEmptied, starved);
  }

  /**
   * Runs the action after so many generations of microtasks, as the steps of Node's own promise
   * chains do.
   */
  void afterMicrotasks(int generations, Runnable action) {
    if (generations == 0) {
      action.run();
    } else {
      loop.queues()
          .addMicrotask(
              Purpose.internal(TaskKind.PROMISE_STEP, "module loader"),
              Event.Queued.Cause.CALL,
              () -> afterMicrotasks(generations - 1, action));
    }
  }

  JsError codedError(ErrorKind kind, String code, String message) {
    JsError error = realm.newError(kind, message);
    String name = kind.constructorName();
    error.putHidden(
        Keys.STACK,
        string(
            name + " [" + code + "]" + error.get(Keys.STACK).toString().substring(name.length())));
    error.put("code", string(code));
    return error;
  }

  /** The argument as a function, or Node's error about its type. */
  JsFunction requireCallback(Value argument) {
    if (argument instanceof JsFunction function) {
      return function;
    }
    throw new JsException(
        modules.call(
            "internal/errors",
            "invalidType",
            string("callback"),
            string("of type function"),
            argument));
  }
}
