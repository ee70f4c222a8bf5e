package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.IncidentWatcher;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.IncidentLog;
import dev.looplanes.trace.recording.Purpose;
import dev.looplanes.trace.recording.Traceable;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the program's own calls of {@code resolve} and {@code reject}. */
final class SettlementTracer {
  private static final int MOST_FRAMES_SEARCHED = 6;

  private final Realm realm;
  private final Tracer tracer;
  private final IncidentLog log;
  private final Set<Span> relays = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Supplier<@Nullable Traceable> running;
  private long lastTimer;
  private long turns;

  SettlementTracer(Realm realm, Tracer tracer, Supplier<@Nullable Traceable> running) {
    this.running = running;
    this.realm = realm;
    this.tracer = tracer;
    this.log = tracer.recorder().sideFacts().incidents();
  }

  /** A phase's callback starts. */
  void turnBegins(Traceable callback) {
    turns++;
    if (isTimer(callback)) {
      lastTimer = callback.id();
    }
  }

  private static boolean isTimer(Traceable callback) {
    return callback.purpose().kind() == TaskKind.TIMEOUT
        || callback.purpose().kind() == TaskKind.INTERVAL;
  }

  IncidentWatcher.Settlement settled(JsPromise promise, Span madeAt, boolean rejects) {
    noteRelay(promise);
    return new First(
        madeAt,
        position(madeAt),
        tracer.recorder().runningId(),
        rejects,
        rejects && (isTimeout(madeAt) || isCancellation()));
  }

  private void noteRelay(JsPromise settled) {
    Frame frame = realm.stack().top();
    for (int left = MOST_FRAMES_SEARCHED; frame != null && frame.ownPromise() == 0; left--) {
      frame = left == 0 ? null : frame.caller();
    }
    int own = frame == null ? realm.promises().ofRunningHandler() : frame.ownPromise();
    Span code = frame == null ? tracer.recorder().runningOrigin() : frame.function().span();
    if (own > settled.id() && code != null && relays.add(code)) {
      log.add(new Incident.Relayed(code));
    }
  }

  /**
   * A function that is handed over as it is, as in {@code catch(reject)}, has no call of its own.
   */
  private Span position(Span otherwise) {
    Span code = realm.stack().programSpan();
    code = code == null ? tracer.recorder().runningOrigin() : code;
    return code == null ? otherwise : code;
  }

  /**
   * Whether the rejection comes of nothing but time passing: from a timer's own function, from a
   * timer that the executor or the runtime set, or straight after a sleep.
   */
  private boolean isTimeout(Span madeAt) {
    Traceable callback = running.get();
    if (callback == null) {
      return false;
    }
    Frame top = realm.stack().top();
    boolean isDirect = top == null || top.caller() == null;
    Purpose purpose = callback.purpose();
    if (isTimer(callback)) {
      Span set = purpose.origin();
      return isDirect || purpose.code() == null || (set != null && madeAt.contains(set));
    }
    return isDirect
        && top != null
        && callback.cause() == lastTimer
        && (purpose.kind() == TaskKind.THEN || purpose.kind() == TaskKind.AWAIT);
  }

  /** Whether it comes of an abort, which is a timeout by other means. */
  private boolean isCancellation() {
    return Stream.iterate(realm.stack().top(), Objects::nonNull, Frame::caller)
        .limit(Listing.MOST_SHOWN)
        .anyMatch(
            frame ->
                frame.isInternal() && frame.function().span().file().contains("internal/abort"));
  }

  private final class First implements IncidentWatcher.Settlement {
    private final Span madeAt;
    private final Span code;
    private final long callbackId;
    private final boolean isRejection;
    private final boolean isTimeout;
    private final long turn = turns;

    First(Span madeAt, Span code, long callbackId, boolean isRejection, boolean isTimeout) {
      this.madeAt = madeAt;
      this.code = code;
      this.callbackId = callbackId;
      this.isRejection = isRejection;
      this.isTimeout = isTimeout;
    }

    @Override
    public void drops(Value reason, @Nullable Span thrownAt) {
      Span late = thrownAt == null ? position(madeAt) : thrownAt;
      if (!hasLostARace(late)) {
        log.add(
            new Incident.DroppedRejection(
                tracer.recorder().serial(),
                late,
                thrownAt != null,
                Metering.freeOfCharge(() -> Previews.of(reason)),
                madeAt,
                code,
                isRejection,
                turn == turns));
      }
    }

    /** Rivals settle it from callbacks of their own, or are inputs that one line treats alike. */
    private boolean hasLostARace(Span late) {
      Traceable callback = running.get();
      return late.equals(code)
          || (callbackId != tracer.recorder().runningId()
              && (isTimeout
                  || isTimeout(madeAt)
                  || isCancellation()
                  || (callback != null && callback.purpose().kind() == TaskKind.COMBINATOR)));
    }
  }
}
