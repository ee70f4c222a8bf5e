package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.Previews;
import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.Purpose;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Uncaught exceptions and unhandled rejections: their events, or the crash. */
final class Failures {
  private static final int LISTENER_THREW_STATUS = 7;

  /** How an error came to be nobody's. */
  enum Origin {
    THROW,
    REJECTION,
    /** A throw in an ES module's body, which is a rejection only inside the loader. */
    MODULE_BODY
  }

  private record Late(JsPromise promise, int id) {}

  private final Engine engine;

  /** Each with the asynchronous context of its rejection. */
  private final Map<JsPromise, Value> unhandled = new LinkedHashMap<>();

  private final Deque<Late> handledLate = new ArrayDeque<>();
  private final JsSymbol reportNumber = JsSymbol.privateName("#reported");
  private int reports;
  private boolean handling;
  private Value fatalError = UNDEFINED;

  Failures(Engine engine) {
    this.engine = engine;
  }

  /** What a worker crashed with, packed for its parent. */
  Value fatalError() {
    return fatalError;
  }

  void rejectedWithoutHandler(JsPromise promise) {
    unhandled.put(promise, engine.realm.asyncContext());
  }

  void handledLate(JsPromise promise) {
    if (unhandled.remove(promise) == null && promise.get(reportNumber) instanceof JsNumber id) {
      handledLate.add(new Late(promise, (int) id.value()));
    }
  }

  boolean reportRejections() {
    if (unhandled.isEmpty() && handledLate.isEmpty()) {
      return false;
    }
    for (Late late = handledLate.poll(); late != null; late = handledLate.poll()) {
      if (!engine.process.emitAsTask("rejectionHandled", late.promise)) {
        engine.process.warn(
            "Promise rejection was handled asynchronously (rejection id: " + late.id + ")",
            "PromiseRejectionHandledWarning");
      }
    }
    boolean listenerThrew = false;
    for (JsPromise promise : List.copyOf(unhandled.keySet())) {
      if (listenerThrew && engine.release.has(Quirk.REJECTIONS_SURVIVE_A_THROW)) {
        break;
      }
      Value context = unhandled.remove(promise);
      // Node has taken the whole batch from its list, so a throw loses the rest of it.
      if (context != null && !listenerThrew) {
        Value outer = engine.realm.asyncContext();
        engine.realm.setAsyncContext(context);
        listenerThrew = !report(promise);
        engine.realm.setAsyncContext(outer);
      }
    }
    // A throw drops the drain. Where drains follow a whole batch, Node calls in again at once.
    return !listenerThrew || !engine.release.loop().drainsBetweenCallbacks();
  }

  /** False if a listener threw. */
  private boolean report(JsPromise promise) {
    promise.putHidden(reportNumber, number(++reports));
    Value reason = promise.result();
    if (engine.process.hasListeners("unhandledRejection")) {
      return engine.process.runListeners("unhandledRejection", reason, promise);
    }
    if (engine.release.has(Quirk.REJECTIONS_ONLY_WARN)) {
      engine.modules.call("internal/warnings", "warnOfRejection", reason, number(reports));
    } else if (reason instanceof JsObject object && object.hasOwn(Keys.STACK)) {
      uncaught(
          reason,
          reason instanceof JsError error && error.origin() != null
              ? error.origin()
              : promise.rejectedAt(),
          Origin.REJECTION);
    } else {
      uncaught(
          engine.modules.call(
              "internal/errors", "unhandledRejection", reason, string(Wording.plain(reason))),
          Previews.ofError(reason),
          promise.rejectedAt(),
          Origin.REJECTION);
    }
    return true;
  }

  void uncaught(Value error, @Nullable Span site, Origin origin) {
    uncaught(error, Previews.ofError(error), site, origin);
  }

  private void uncaught(Value error, String headline, @Nullable Span site, Origin origin) {
    ProcessObject process = engine.process;
    int status = LISTENER_THREW_STATUS;
    if (!handling) {
      handling = true;
      Value name = string(origin == Origin.THROW ? "uncaughtException" : "unhandledRejection");
      process.emitAsTask("uncaughtExceptionMonitor", error, name);
      if (process.emitAsTask("uncaughtException", error, name)) {
        handling = false;
        // Gives whatever the throw cut short a turn of the loop in which to run.
        engine.loop.immediates().add(Purpose.internal(TaskKind.IMMEDIATE, "recovery"), () -> {});
        return;
      }
      status = process.emitExit(1);
    }
    Span span = site == null && error instanceof JsError made ? made.origin() : site;
    Hint hint = CrashHints.forCrash(engine, error, span);
    Ending crashed =
        new Ending.Crashed(
            status,
            origin == Origin.REJECTION,
            headline,
            span,
            hint != null ? hint : engine.otherHosts.hintFor(headline));
    if (engine.worker != null) {
      fatalError = engine.modules.call("internal/worker_errors", "pack", error);
    }
    throw new Stop(crashed, CrashReport.uncaught(engine, error, span));
  }
}
