package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.host.bridge.Agent;
import dev.looplanes.host.node.clients.Clients;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.loop.CallbackThrew;
import dev.looplanes.loop.Loop;
import dev.looplanes.loop.libuv.LibuvLoop;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import dev.looplanes.trace.recording.Recorder;
import org.jspecify.annotations.Nullable;

/** One thread of a Node process. */
final class Engine extends Agent {

  final ProcessSetup setup;
  final Release release;
  final ThreadScheduler threads;

  /** Absent on the main thread. */
  final @Nullable WorkerThread worker;

  final LibuvLoop loop;

  final Modules modules;
  final ProcessObject process;
  final Failures failures;
  final StandardOutputs terminal;
  final DiskUser disk;
  final LoadTimes loadTimes;
  final Clients clients;

  // Each part keeps this engine, and uses it only once the run has begun.
  @SuppressWarnings("NullAway")
  Engine(ProcessSetup setup, ThreadScheduler threads, @Nullable WorkerThread worker) {
    super(threads.files(), setup.budget(), setup.detail(), setup.schedule());
    this.threads = threads;
    this.worker = worker;
    this.setup = setup;
    this.release = Release.of(setup.runtime());
    this.loop = new LibuvLoop(clock, tracer.recorder(), this, release.loop());
    this.disk = new DiskUser(this);
    this.clients = new Clients(realm, clock);
    this.loadTimes = new LoadTimes(clock);
    this.modules = new Modules(this);
    this.failures = new Failures(this);
    this.terminal = new StandardOutputs(this);
    this.process = new ProcessObject(this);
    tracer.attach(loop, realm);
  }

  @Override
  protected Loop loop() {
    return loop;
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
  public void checkImport(String specifier, Value name) {
    modules.esModules().touch(specifier, name);
  }

  @Override
  public Value importLater(Value specifier, Value options, String referrer) {
    return modules.esModules().importLater(specifier, options, referrer);
  }

  @Override
  public JsObject importMeta(String url) {
    return modules.esModules().importMeta(url);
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
              new Purpose(
                  TaskKind.PROMISE_STEP,
                  "module loader",
                  new Trigger.ModuleLoader(),
                  null,
                  null,
                  true),
              Event.Queued.Cause.CALL,
              () -> afterMicrotasks(generations - 1, action));
    }
  }

  /** Only the main thread is traced, so a worker's notes go there. */
  void note(Note.Kind kind) {
    mainRecorder().sideFacts().note(kind, modules.culprit());
  }

  Recorder mainRecorder() {
    return main().tracer.recorder();
  }

  Engine main() {
    return worker == null ? this : worker.parent().main();
  }

  JsException failure(ErrorKind kind, String code, String message) {
    return new JsException(codedError(kind, code, message));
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
