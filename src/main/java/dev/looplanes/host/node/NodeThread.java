package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.number;

import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.loop.Cost;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;

/** The life of one thread, from its program's body to its {@code exit} event. */
final class NodeThread {
  private static final int UNSETTLED_AWAIT_STATUS = 13;

  private final Engine engine;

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
    ModuleFiles files = engine.modules.files();
    files.faultIn(setup.compilation()).ifPresent(this::refuse);
    FunctionCode code = files.codeOf(setup.compilation(), setup.location());
    engine.clock.pay(Cost.START_UP);
    if (setup.isModule()) {
      engine.modules.esModules().start(new ModuleFiles.Loaded(setup.compilation(), code));
      engine.loop.queues().drain();
    } else {
      Span file = code.header().span();
      Purpose purpose =
          new Purpose(TaskKind.SCRIPT, file.file(), Trigger.none(), file, null, false);
      Runnable body = engine.modules.commonJs().entry(Closure.ofFile(engine.realm, code));
      if (engine.loop.runNow(Lane.MAIN, purpose, body)
          || !engine.release.has(Quirk.NO_DRAIN_AFTER_A_THROWN_BODY)) {
        engine.loop.queues().drain();
      }
    }
    return engine.loop.begin() || revive();
  }

  private void refuse(Ending.InvalidSyntax fault) {
    ProcessSetup setup = engine.setup;
    throw new Stop(
        fault,
        CrashReport.syntaxError(
            setup.runtime(), setup.source(), setup.program().moduleSystem(), fault));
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
        engine.modules.esModules().isEntryPending() && engine.process.exitCodeOr(0) == 0;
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
        silent ? "" : CrashReport.unsettledAwait(engine, await));
  }
}
