package dev.looplanes.host.bridge;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.IncidentWatcher;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.PromiseJob;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.js.vm.StartedPromise;
import dev.looplanes.js.vm.StuckCalls;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.Incident.Starter;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.recording.CallbackListener;
import dev.looplanes.trace.recording.IncidentLog;
import dev.looplanes.trace.recording.Traceable;
import java.util.HashSet;
import java.util.Set;

/** Writes what may have gone wrong in a run into the journal. */
final class IncidentTracer implements IncidentWatcher, CallbackListener {
  private static final int MOST_AWAITS_LISTED = 8;

  private final Realm realm;
  private final Tracer tracer;
  private final IncidentLog log;
  private final HoldTracer holds;
  private final SettlementTracer settlements;
  private final EventTracer events;

  IncidentTracer(Realm realm, Tracer tracer) {
    this.realm = realm;
    this.tracer = tracer;
    this.log = tracer.recorder().sideFacts().incidents();
    this.holds = new HoldTracer(tracer, realm.stack());
    this.settlements = new SettlementTracer(realm, tracer, holds::running);
    this.events = new EventTracer(tracer);
  }

  @Override
  public boolean isWanted() {
    return log.isWanted();
  }

  @Override
  public void started(Traceable callback, long at) {
    holds.started(callback, at);
    if (callback.lane().isPhase()) {
      settlements.turnBegins(callback);
    }
  }

  @Override
  public void ended(long at) {
    holds.ended(at);
  }

  /** Comes often enough while time passes within a callback. */
  void sample(boolean readsTheClock) {
    holds.sample(readsTheClock);
  }

  void messageWasReady(Traceable message, long at) {
    holds.messageWasReady(message, at);
  }

  void runEnds(Ending ending) {
    holds.ended(tracer.now());
    holds.endDrain(null);
    if (isWanted()
        && (ending instanceof Ending.RanDry || ending instanceof Ending.UnsettledAwait)) {
      StuckCalls.allIn(realm).forEach(this::addPaused);
    }
  }

  private void addPaused(StuckCalls stuck) {
    Set<Span> listed = new HashSet<>();
    log.add(
        new Incident.LeftPaused(
            pauseOf(stuck.calls().get(0)),
            stuck.calls().size(),
            stuck.madeAt(),
            stuck.behind().stream()
                .filter(call -> listed.add(call.span()))
                .limit(MOST_AWAITS_LISTED)
                .map(this::pauseOf)
                .toList(),
            stuck.outermost().stream().map(Frame::span).distinct().toList()));
  }

  private ParkedFunction pauseOf(Frame call) {
    return tracer.labels().ofPause(call, call.span(), call.awaitedPromise(), false);
  }

  @Override
  public boolean observes(FunctionCode.Header function) {
    return EventTracer.observes(function);
  }

  @Override
  public void libraryEntered(Frame frame, Value receiver) {
    events.entered(frame, receiver);
  }

  @Override
  public Settlement settledByHand(JsPromise promise, Span madeAt, boolean rejects) {
    return settlements.settled(promise, madeAt, rejects);
  }

  @Override
  public boolean outlives(StartedPromise started, Frame call, JsPromise own) {
    FunctionCode.Header function = call.function();
    // A module with no await of its own is a plain script.
    return !(function.isFile() && call.parkingId() == 0)
        && add(
            started,
            new Starter(
                function.isFile() ? Starter.Kind.MODULE : Starter.Kind.ASYNC_FUNCTION,
                function.name(),
                function.span(),
                own.isHandled()));
  }

  @Override
  public boolean outlives(StartedPromise started, PromiseJob handler, JsPromise own) {
    Callee callee = handler.callee();
    return callee.code() != null
        && add(
            started,
            new Starter(
                handler.role() == PromiseJob.Role.FINALLY
                    ? Starter.Kind.FINALLY_HANDLER
                    : Starter.Kind.HANDLER,
                callee.name(),
                callee.code(),
                own.isHandled()));
  }

  private boolean add(StartedPromise started, Starter starter) {
    return log.add(
        started.id(),
        new Incident.Outlived(
            tracer.recorder().serial(),
            tracer.now(),
            started.calls(),
            started.function(),
            starter));
  }

  @Override
  public void waitedFor(JsPromise promise) {
    log.takeBack(promise.id());
  }
}
