package dev.looplanes.host.bridge;

import static dev.looplanes.trace.PromiseFact.NONE;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.PromiseJob;
import dev.looplanes.js.vm.PromiseWatcher;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.PromiseFact.Link;
import dev.looplanes.trace.PromiseFact.Maker;
import dev.looplanes.trace.recording.PromiseLog;
import dev.looplanes.trace.recording.Recorder;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what happens to the program's promises into the journal, and names them. */
final class PromiseTracer implements PromiseWatcher {
  private static final int MOST_FRAMES_SEARCHED = 24;

  private final Realm realm;
  private final LoadedFiles files;
  private final Recorder recorder;
  private final PromiseLog log;
  private final Labels labels;

  /** The promises whose waits a fold is leaving out. */
  private final Set<Integer> leftOut = new HashSet<>();

  PromiseTracer(Realm realm, LoadedFiles files, Tracer tracer) {
    this.realm = realm;
    this.files = files;
    this.recorder = tracer.recorder();
    this.log = recorder.promises();
    this.labels = tracer.labels();
  }

  @Override
  public void made(JsPromise promise, Method method, Frame frame) {
    if (!log.isWanted()) {
      return;
    }
    Maker maker =
        switch (method) {
          case CONSTRUCTOR -> Maker.CONSTRUCTOR;
          case WRAPPER -> Maker.WRAPPER;
          case ALL -> Maker.ALL;
          case ALL_SETTLED -> Maker.ALL_SETTLED;
          case ANY -> Maker.ANY;
          case RACE -> Maker.RACE;
        };
    Span call = frame.span();
    if (maker.isCombinator()) {
      watch(promise, maker, call, frame, () -> "");
    } else if (isMadeForTheCaller(frame)) {
      watch(promise, maker, placeOfCall(frame), frame, () -> labels.ofCall(frame));
    } else {
      watch(
          promise,
          maker,
          call,
          frame,
          () ->
              files
                  .at(call)
                  .outline()
                  .variableOf(call)
                  .orElseGet(() -> labels.ofCallAt(call, frame)));
    }
  }

  /** As {@code sleep(50)} does, whose name says more than {@code new Promise} would. */
  private boolean isMadeForTheCaller(Frame frame) {
    return !frame.function().isAsync()
        && !frame.function().name().isEmpty()
        && files.at(frame.span()).outline().isReturned(frame.span());
  }

  private static Span placeOfCall(Frame frame) {
    Frame caller = frame.caller();
    return caller == null || caller.isInternal() ? frame.function().span() : caller.span();
  }

  @Override
  public void derived(
      JsPromise promise,
      PromiseJob.Role role,
      @Nullable JsFunction handler,
      @Nullable JsFunction second,
      Frame frame) {
    Maker maker =
        role == PromiseJob.Role.FINALLY
            ? Maker.FINALLY
            : role == PromiseJob.Role.CATCH && handler != null ? Maker.CATCH : Maker.THEN;
    watch(
        promise,
        maker,
        frame.span(),
        frame,
        () ->
            Stream.of(handler, second)
                .filter(Objects::nonNull)
                .map(one -> labels.ofCallback(one, List.of()))
                .collect(Collectors.joining(" / ")));
  }

  @Override
  public void owes(JsPromise promise, Frame call) {
    if (call.function().isGenerator()) {
      watch(
          promise,
          Maker.GENERATOR,
          call.function().span(),
          realm.stack().top(),
          () -> labels.ofCall(call));
    } else if (call.function().isFile()) {
      watch(promise, Maker.MODULE, call.span(), null, () -> call.span().file());
    } else {
      watch(promise, Maker.ASYNC_CALL, placeOfCall(call), call.caller(), () -> labels.ofCall(call));
    }
  }

  @Override
  public void given(JsPromise promise, Frame frame) {
    Span call = frame.span();
    watch(promise, Maker.RUNTIME, call, frame, () -> labels.ofCallAt(call, frame));
  }

  /** The starter is the topmost frame that may have started it. */
  private void watch(
      JsPromise promise, Maker maker, Span code, @Nullable Frame starter, Supplier<String> label) {
    if (promise.isWatched() || !log.admitsPromise(code, promise.offer())) {
      return;
    }
    promise.watch();
    log.add(
        new PromiseFact.Made(
            log.now(), promise.id(), maker, label.get(), code, startedBy(starter, promise)));
    if (promise.isHandled()) {
      log.add(new PromiseFact.Waits(log.now(), NONE, promise.id(), Link.HANDLER, null));
    }
    if (promise.state() != JsPromise.State.PENDING) {
      logSettled(promise);
    }
  }

  private int startedBy(@Nullable Frame top, JsPromise promise) {
    Frame frame = top;
    for (int left = MOST_FRAMES_SEARCHED; frame != null && left > 0; left--) {
      if (frame.ownPromise() != NONE
          && frame.ownPromise() != promise.id()
          && !frame.isInternal()
          && !frame.function().isFile()) {
        return frame.ownPromise();
      }
      frame = frame.caller();
    }
    return frame == null ? realm.promises().ofRunningHandler() : NONE;
  }

  @Override
  public boolean awaits(Frame call, JsPromise own, Value awaited) {
    JsPromise source = awaited instanceof JsPromise promise ? promise : null;
    Span await = call.span();
    if (!log.admitsWait(await)) {
      leaveOut(source, own, Link.AWAIT, await);
      return false;
    }
    if (!own.isWatched()) {
      owes(own, call);
    }
    if (source != null) {
      watch(source, Maker.RUNTIME, await, null, () -> labels.ofAwaited(await, call));
    }
    return logWait(source, own, Link.AWAIT, await);
  }

  @Override
  public boolean subscribes(
      JsPromise source, @Nullable JsPromise waiter, PromiseJob.Role role, @Nullable Span code) {
    Link link =
        switch (role) {
          case AWAIT -> Link.AWAIT;
          case COMBINATOR -> Link.INPUT;
          case ADOPT_RESULT, STEP -> Link.LOCK;
          default -> Link.HANDLER;
        };
    // A promise has one handler and is locked once, so only inputs can be too many.
    if (link == Link.INPUT && (code == null || !log.admitsWait(code))) {
      leaveOut(source, waiter, link, code);
      return false;
    }
    return logWait(source, waiter, link, code);
  }

  private boolean logWait(
      @Nullable JsPromise source, @Nullable JsPromise waiter, Link link, @Nullable Span code) {
    if (waiter == null || !waiter.isWatched()) {
      leaveOut(source, null, link, code);
      return false;
    }
    leftOut.remove(waiter.id());
    log.add(new PromiseFact.Waits(log.now(), waiter.id(), idIfWatched(source), link, code));
    return true;
  }

  /** That the source is handled from now on is always kept. */
  private void leaveOut(
      @Nullable JsPromise source, @Nullable JsPromise waiter, Link link, @Nullable Span code) {
    if (source != null && source.isWatched() && !source.isHandled()) {
      log.add(new PromiseFact.Waits(log.now(), NONE, source.id(), link, code));
    }
    if (waiter != null && waiter.isWatched() && leftOut.add(waiter.id())) {
      log.add(new PromiseFact.LeftOut(log.now(), waiter.id()));
    }
  }

  private static int idIfWatched(@Nullable Value value) {
    return value instanceof JsPromise promise && promise.isWatched() ? promise.id() : NONE;
  }

  @Override
  public void released(PromiseJob job) {
    log.add(new PromiseFact.Released(log.now(), job.waiter(), job.promise()));
  }

  @Override
  public void reacts(PromiseJob job) {
    log.add(
        new PromiseFact.Reacted(
            log.now(), job.waiter(), job.promise(), job.role() == PromiseJob.Role.PASS_ALONG));
  }

  @Override
  public void locked(JsPromise promise, Value thenable) {
    log.add(new PromiseFact.Locked(log.now(), promise.id(), idIfWatched(thenable)));
  }

  @Override
  public void gathered(JsPromise promise, int done, int inputs) {
    if (promise.state() == JsPromise.State.PENDING) {
      log.addLatest(new PromiseFact.Gathered(log.now(), promise.id(), done, inputs));
    }
  }

  @Override
  public void settled(JsPromise promise) {
    logSettled(promise);
    boolean isRejected = promise.state() == JsPromise.State.REJECTED;
    Frame top = realm.stack().top();
    // A return already has a step, and Promise.resolve has nothing to tell.
    boolean isByHand =
        top != null
            && !top.isInternal()
            && top.isCalling()
            && !files.at(top.span()).outline().wrapsAValueAt(top.span());
    if (!promise.isHandled() && (isRejected || isByHand) && recorder.isAttentive()) {
      recorder.record(
          new Event.Settled(promise.id(), isRejected),
          isRejected && promise.rejectedAt() != null
              ? promise.rejectedAt()
              : realm.stack().programSpan());
    }
  }

  private void logSettled(JsPromise promise) {
    Value result = promise.result();
    log.add(
        new PromiseFact.Settled(
            log.now(),
            promise.id(),
            promise.state() == JsPromise.State.REJECTED,
            result.isUndefined() ? "" : Metering.freeOfCharge(() -> Previews.of(result)),
            promise.rejectedAt() != null ? promise.rejectedAt() : realm.stack().programSpan()));
  }
}
