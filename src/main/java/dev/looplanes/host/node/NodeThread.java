package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.compile.Compiler;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.loop.Cost;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The life of one thread, from its program's body to its {@code exit} event. */
final class NodeThread {
  private static final List<String> TRIPS_OF_THE_LOADER = List.of("open", "stat", "read", "close");
  private static final long LOADER_TRIP = 50_000;

  private static final int UNSETTLED_AWAIT_STATUS = 13;

  private final Engine engine;
  private @Nullable JsPromise evaluation;

  NodeThread(Engine engine) {
    this.engine = engine;
    Globals.install(engine);
  }

  Engine engine() {
    return engine;
  }

  /** Runs the program's body and on to the first poll. False if there will be none. */
  boolean start() {
    ProcessSetup setup = engine.setup;
    FunctionCode code = setup.compilation().code(this::compile);
    setup.compilation().firstBadPattern(engine.realm).ifPresent(this::refuse);
    Closure body = Closure.ofFile(engine.realm, code);
    Purpose purpose =
        new Purpose(
            setup.isModule() ? TaskKind.MODULE_BODY : TaskKind.SCRIPT,
            setup.source().fileName(),
            Trigger.none(),
            code.header().span(),
            null,
            false);
    engine.clock.pay(Cost.START_UP);
    if (setup.isModule()) {
      // The loader is a promise chain, so the body is a microtask and its own microtasks precede
      // its ticks.
      readModule(
          0,
          () ->
              engine
                  .loop
                  .queues()
                  .addMicrotask(purpose, Event.Queued.Cause.CALL, () -> evaluate(body)));
      engine.loop.queues().drain();
    } else {
      Value[] scope = engine.modules.commonJsScope();
      if (engine.loop.runNow(Lane.MAIN, purpose, engine.callbacks.calling(body, scope[0], scope))
          || !engine.release.has(Quirk.NO_DRAIN_AFTER_A_THROWN_BODY)) {
        engine.loop.queues().drain();
      }
    }
    return engine.loop.begin() || revive();
  }

  private FunctionCode compile() {
    ProcessSetup setup = engine.setup;
    OldSyntax.firstFaultIn(setup.program(), engine.release).ifPresent(this::refuse);
    List<String> parameters = setup.isModule() ? List.of() : Modules.COMMONJS_NAMES;
    return Compiler.compile(
        setup.program(), parameters, setup.location(), false, engine.release.generators());
  }

  private void refuse(Ending.InvalidSyntax fault) {
    ProcessSetup setup = engine.setup;
    throw new Stop(
        fault,
        CrashReport.syntaxError(
            setup.runtime(), setup.source(), setup.program().moduleSystem(), fault));
  }

  private void readModule(int trip, Runnable whenRead) {
    if (trip == TRIPS_OF_THE_LOADER.size()
        || !engine.release.has(Quirk.READS_MODULES_ON_THE_POOL)) {
      whenRead.run();
      return;
    }
    String operation = TRIPS_OF_THE_LOADER.get(trip);
    engine
        .loop
        .pool()
        .submit(
            operation,
            Variation.POOL,
            LOADER_TRIP,
            new Purpose(TaskKind.IO_TRIP, operation, new Trigger.ModuleLoader(), null, null, false),
            () -> readModule(trip + 1, whenRead));
  }

  private void evaluate(Closure body) {
    Realm realm = engine.realm;
    JsPromise promise = (JsPromise) body.call(UNDEFINED);
    evaluation = promise;
    int steps =
        engine.release.loader().toReport() - (promise.state() == JsPromise.State.PENDING ? 0 : 1);
    JsFunction onThrow =
        realm.newFunction(
            "module loader",
            1,
            call -> {
              CrashHints.explainModuleScope(call.argument(0));
              engine.afterMicrotasks(
                  steps,
                  () ->
                      engine.failures.uncaught(
                          call.argument(0), promise.rejectedAt(), Failures.Origin.MODULE_BODY));
              return UNDEFINED;
            });
    realm.promises().then(promise, UNDEFINED, onThrow, null);
  }

  /** Runs from one poll to the next. False if the loop has ended for good instead. */
  boolean turn() {
    return engine.loop.turn() || revive();
  }

  private boolean revive() {
    engine.process.emitAsTask("beforeExit", number(engine.process.exitCodeOr(0)));
    engine.loop.queues().drain();
    return engine.loop.begin();
  }

  /** Ends a thread whose loop has run dry. */
  Stop finish() {
    boolean unsettled =
        evaluation != null
            && evaluation.state() == JsPromise.State.PENDING
            && engine.process.exitCodeOr(0) == 0;
    int abandoned = engine.loop.abandoned();
    boolean silent = engine.release.has(Quirk.SILENT_UNSETTLED_AWAIT);
    int status =
        unsettled && silent
            ? engine.process.emitExitHiding(UNSETTLED_AWAIT_STATUS)
            : engine.process.emitExit(
                unsettled ? UNSETTLED_AWAIT_STATUS : engine.process.exitCodeOr(0));
    engine.loop.queues().runMicrotasks();
    if (!unsettled) {
      return new Stop(new Ending.RanDry(status, abandoned), "");
    }
    Span await =
        engine.realm.parked().stream()
            .filter(frame -> frame.function().isFile())
            .map(Frame::span)
            .findFirst()
            .orElse(null);
    return new Stop(
        new Ending.UnsettledAwait(status, await),
        silent ? "" : CrashReport.unsettledAwait(engine.setup, await));
  }
}
