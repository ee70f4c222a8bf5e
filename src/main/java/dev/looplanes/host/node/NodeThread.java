package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;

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
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.TaskKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The life of one thread, from its program's body to its {@code exit} event. */
final class NodeThread {
  /** The generations of microtasks that still run after a module's body throws. */
  private static final int LOADER_STEPS_TO_REPORT = 4;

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
    Launch launch = engine.launch;

    RegExpLiterals.check(engine, launch.program());
    List<String> parameters = launch.isModule() ? List.of() : Modules.COMMONJS_NAMES;
    FunctionCode code = Compiler.compile(launch.program(), parameters, launch.location(), false);
    Closure body = Closure.ofFile(engine.realm, code);
    Purpose purpose =
        new Purpose(
            launch.isModule() ? TaskKind.MODULE_BODY : TaskKind.SCRIPT,
            code.header().label(),
            "",
            code.header().span(),
            null,
            false);
    engine.clock.pay(Cost.START_UP);
    if (launch.isModule()) {
      // The loader is a promise chain, so the body is a microtask and its own microtasks precede
      // its ticks.
      engine.loop.queues().addMicrotask(purpose, Event.Queued.Cause.CALL, () -> evaluate(body));
    } else {
      Value[] scope = engine.modules.commonJsScope();
      engine.loop.runNow(Lane.MAIN, purpose, engine.callbacks.calling(body, scope[0], scope));
    }
    engine.loop.queues().drain();
    return engine.loop.begin() || revive();
  }

  private void evaluate(Closure body) {
    Realm realm = engine.realm;
    JsPromise promise = (JsPromise) body.call(UNDEFINED);
    evaluation = promise;
    int steps =
        promise.state() == JsPromise.State.PENDING
            ? LOADER_STEPS_TO_REPORT
            : LOADER_STEPS_TO_REPORT - 1;
    JsFunction onThrow =
        realm.newFunction(
            "module loader",
            1,
            call -> {
              Hints.explainModuleScope(call.argument(0));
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
    int status =
        engine.process.emitExit(unsettled ? UNSETTLED_AWAIT_STATUS : engine.process.exitCodeOr(0));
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
        new Ending.UnsettledAwait(status, await), CrashReport.unsettledAwait(engine.launch, await));
  }
}
