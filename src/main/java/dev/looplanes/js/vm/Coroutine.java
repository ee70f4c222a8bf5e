package dev.looplanes.js.vm;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.value.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A frame that can wait at an {@code await}. */
abstract class Coroutine extends Value.Internal {
  final Frame frame;
  @Nullable Coroutine earlierParked;
  @Nullable Coroutine laterParked;
  long id;
  int awaited;
  private boolean awaiting;
  private boolean isListed;

  /** Once a fold has left out one of its waits, it is not asked about the next millions. */
  private boolean isLeftOut;

  Coroutine(Frame frame) {
    this.frame = frame;
    frame.coroutine = this;
  }

  /** What the frame's caller gets when it parks. */
  abstract Value whileParked();

  /** The promise that it settles next. */
  abstract @Nullable JsPromise promise();

  /** Goes on after the {@code await}. */
  abstract void resume(Value result, boolean rejected);

  final boolean isAwaiting() {
    return awaiting;
  }

  final Value await(Value value) {
    Realm realm = frame.closure.realm;
    JsPromise promise = realm.promises().coerce(value);
    awaited = promise.id();

    id = id == 0 ? realm.parked().nextId() : id;
    Continuation continuation = new Continuation(realm);
    if (!frame.isInternal() && (!isLeftOut || realm.host().watcher().isAttentive())) {
      continuation.isWatched =
          realm.host().promiseWatcher().awaits(frame, requireNonNull(promise()), value);
      isLeftOut = !continuation.isWatched;
    } else if (promise.isWatched()) {
      realm.host().promiseWatcher().subscribes(promise, null, PromiseJob.Role.AWAIT, null);
    }
    realm.promises().subscribe(promise, continuation);
    awaiting = true;
    isListed = !frame.isInternal() && promise.state == JsPromise.State.PENDING;
    if (isListed) {
      realm.parked().add(this);
    }
    return whileParked();
  }

  private boolean isListedAsResuming() {
    return frame.closure.realm.listsResuming() && !frame.isInternal();
  }

  /** Runs the frame on, from a result or a throw at the place where it waits. */
  final Value proceed(Value result, boolean rejected) {
    Interpreter interpreter = frame.closure.realm.interpreter();
    if (rejected) {
      return interpreter.throwInto(frame, result);
    }
    frame.receive(result);
    return interpreter.start(frame);
  }

  private final class Continuation extends Reaction {
    Continuation(Realm realm) {
      super(realm, frame.isInternal() ? null : frame.span());
    }

    @Override
    public Role role() {
      return Role.AWAIT;
    }

    @Override
    public Frame resumes() {
      return frame;
    }

    @Override
    public Callee callee() {
      return frame.routine.callee;
    }

    @Override
    @Nullable JsPromise derivedPromise() {
      return Coroutine.this.promise();
    }

    @Override
    Optional<String> nameInTrace() {
      return Optional.of(CallStack.traceOf(frame));
    }

    @Override
    void aboutToBeQueued() {
      if (isListed) {
        isListed = false;
        frame.closure.realm.parked().remove(Coroutine.this);
      }
      if (isListedAsResuming()) {
        frame.closure.realm.resuming().add(Coroutine.this);
      }
    }

    @Override
    void perform() {
      awaiting = false;
      if (isListedAsResuming()) {
        frame.closure.realm.resuming().remove(Coroutine.this);
      }
      resume(argument, rejected);
    }
  }
}
