package dev.looplanes.js.vm;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the promises that outlive the async call or the handler that started them. */
final class PromiseStarts {
  private static final int MOST_CALLS_BETWEEN = 5;

  private final Realm realm;
  private @Nullable StartedPromise ofHandler;

  PromiseStarts(Realm realm) {
    this.realm = realm;
  }

  /** The built-in that is running has made the promise. */
  void add(JsObject made) {
    if (made instanceof JsPromise promise) {
      add(promise, realm.stack().top(), null);
    }
  }

  /** The maker stands at the call that gives the promise, which that async function may owe. */
  void add(JsPromise promise, @Nullable Frame maker, @Nullable Span function) {
    if (maker == null || maker.isInternal() || !watcher().isWanted()) {
      return;
    }
    promise.madeAt = promise.madeAt == null ? maker.span() : promise.madeAt;
    Frame frame = maker;
    for (int depth = 0; depth <= MOST_CALLS_BETWEEN && !frame.isInternal(); depth++) {
      if (frame.coroutine instanceof AsyncCall call) {
        call.started =
            new StartedPromise(promise, callsFrom(maker, depth), function).before(call.started);
        return;
      }
      if (frame.caller == null || frame.coroutine != null) {
        if (frame.coroutine == null && realm.promises().ofRunningHandler() != 0) {
          ofHandler =
              new StartedPromise(promise, callsFrom(maker, depth), function).before(ofHandler);
        }
        return;
      }
      frame = frame.caller;
    }
  }

  private static List<Span> callsFrom(Frame maker, int depth) {
    if (depth == 0) {
      return List.of(maker.span());
    }
    Span[] calls = new Span[depth + 1];
    Frame frame = maker;
    for (int i = 0; i < calls.length && frame != null; i++, frame = frame.caller) {
      calls[i] = frame.span();
    }
    return List.of(calls);
  }

  void finished(AsyncCall call, Value result) {
    StartedPromise started = StartedPromise.firstLoose(call.started);
    call.started = null;
    if (started != null) {
      report(started, result, loose -> watcher().outlives(loose, call.frame, call.promise()));
    }
  }

  void finished(ThenReaction handler, Value result) {
    StartedPromise started = ofHandler;
    ofHandler = null;
    if (started != null && handler.derivedPromise() instanceof JsPromise own) {
      report(started, result, loose -> watcher().outlives(loose, handler, own));
    }
  }

  /** What is returned is waited for a microtask later. */
  private static void report(StartedPromise list, Value result, Predicate<StartedPromise> tell) {
    for (StartedPromise started = list; started != null; started = started.earlier) {
      if (started.isLoose() && started.promise != result && !started.promise.hasOutlived) {
        started.promise.hasOutlived = tell.test(started);
      }
    }
  }

  private IncidentWatcher watcher() {
    return realm.host().incidentWatcher();
  }
}
