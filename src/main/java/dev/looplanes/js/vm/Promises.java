package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.JsPromise.State;
import dev.looplanes.js.vm.meter.Meter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The specification's promise operations, with exactly its jobs. */
public final class Promises {
  private static final int TRIGGER_OVERHEAD = 8;
  private static final int THEN_OVERHEAD = 40;

  private final Realm realm;
  private final PromiseStarts starts;
  private @Nullable JsObject constructor;
  private @Nullable PromiseJob running;
  private @Nullable Span thrownAt;
  private boolean wrapsAwaited;
  private int lastId;
  private boolean isGathering;

  Promises(Realm realm) {
    this.realm = realm;
    this.starts = new PromiseStarts(realm);
  }

  PromiseStarts starts() {
    return starts;
  }

  /** Names the function that makes native promises. */
  public void setConstructor(JsObject promiseConstructor) {
    constructor = promiseConstructor;
  }

  public JsObject constructor() {
    return requireNonNull(constructor);
  }

  public JsPromise create() {
    realm.meter().allocate(Meter.BYTES_PER_OBJECT);
    return create(realm.prototype(Intrinsic.PROMISE));
  }

  /** For the constructor, which pays for it as for any object. */
  public JsPromise create(JsObject prototype) {
    return new JsPromise(prototype, ++lastId);
  }

  public void run(PromiseJob job) {
    running = job;
    if (job.isWatched) {
      realm.host().promiseWatcher().reacts(job);
    }
    try {
      job.perform();
    } finally {
      running = null;
    }
  }

  /** The id of the promise that takes the running handler's result, or 0. */
  public int ofRunningHandler() {
    return running instanceof ThenReaction reaction ? JsPromise.idOf(reaction.derivedPromise()) : 0;
  }

  /** Tells the watcher, if it is the program that has called the method. */
  public void made(Capability capability, PromiseWatcher.Method method) {
    Frame caller = callingProgram();
    if (caller != null && capability.promise() instanceof JsPromise promise) {
      realm.host().promiseWatcher().made(promise, method, caller);
      starts.add(promise, caller, null);
      if (method == PromiseWatcher.Method.CONSTRUCTOR
          && capability instanceof Capability.Native own) {
        own.handToTheProgram();
      }
    }
  }

  private @Nullable Frame callingProgram() {
    Frame top = realm.stack().top();
    return top == null || top.isInternal() || isGathering ? null : top;
  }

  /** The promises that a combinator makes on its way to an input are not the program's. */
  public void gathering(Runnable work) {
    boolean before = isGathering;
    isGathering = true;
    try {
      work.run();
    } finally {
      isGathering = before;
    }
  }

  /**
   * The running job, if a stack trace follows it. None did while {@code await} took the slow way.
   */
  @Nullable Reaction tracedReaction() {
    return running instanceof Reaction reaction && !wrapsAwaited ? reaction : null;
  }

  /** The program's expression that is at work: the running one, or else the one behind this job. */
  private @Nullable Span origin() {
    Frame top = realm.stack().top();
    if (top == null) {
      return running == null ? null : running.origin();
    }
    return top.isInternal() ? null : top.span();
  }

  public Capability capabilityOf(Value type) {
    if (type == constructor) {
      return new Capability.Native(realm, create());
    }
    if (!(type instanceof JsFunction function) || !function.isConstructor()) {
      throw JsException.typeError(Wording.plain(type) + " is not a constructor");
    }
    Value[] given = {UNDEFINED, UNDEFINED};
    JsObject promise =
        function.construct(
            function,
            realm.newFunction(
                "",
                2,
                call -> {
                  if (!given[0].isUndefined() || !given[1].isUndefined()) {
                    throw JsException.typeError(
                        "Promise executor has already been invoked with non-undefined arguments");
                  }
                  given[0] = call.argument(0);
                  given[1] = call.argument(1);
                  return UNDEFINED;
                }));
    if (given[0] instanceof JsFunction resolve && given[1] instanceof JsFunction reject) {
      return new Capability.Foreign(promise, resolve, reject);
    }
    throw JsException.typeError("Promise resolve or reject function is not callable");
  }

  /** PromiseResolve: the value itself if it is a promise of that type. */
  public JsObject coerce(Value type, Value value) {
    return coerce(type, value, capability -> {});
  }

  /** The listener hears of a new promise before that is resolved. */
  public JsObject coerce(Value type, Value value, Consumer<Capability> onMade) {
    if (value instanceof JsPromise promise && promise.get(Keys.CONSTRUCTOR) == type) {
      return promise;
    }
    Capability capability = capabilityOf(type);
    onMade.accept(capability);
    capability.resolve(value);
    return capability.promise();
  }

  /** Makes {@code await} take the slow way that it did before ES2019. */
  public void wrapAwaitedPromises() {
    wrapsAwaited = true;
  }

  /** The promise to subscribe to for an {@code await} of the value. */
  JsPromise coerce(Value value) {
    // A primitive needs none of the checks, and a busy loop of awaits is mostly those.
    if (!wrapsAwaited && value instanceof JsObject) {
      return (JsPromise) coerce(constructor(), value);
    }
    JsPromise wrapper = create();
    resolve(wrapper, value);
    return wrapper;
  }

  void resolve(JsPromise promise, Value resolution) {
    if (resolution == promise) {
      reject(
          promise,
          realm.newError(ErrorKind.TYPE, "Chaining cycle detected for promise #<Promise>"));
      return;
    }
    Value then;
    try {
      then = resolution instanceof JsObject object ? object.get(Keys.THEN) : UNDEFINED;
    } catch (JsException e) {
      reject(promise, realm.thrownBy(e));
      return;
    }
    if (then instanceof JsFunction method) {
      if (promise.isWatched()) {
        realm.host().promiseWatcher().locked(promise, resolution);
      }
      realm.host().enqueue(new ThenableJob(realm, origin(), promise, resolution, method), true);
    } else {
      settle(promise, State.FULFILLED, resolution);
    }
  }

  void reject(JsPromise promise, Value reason) {
    promise.rejectedAt = thrownAt != null ? thrownAt : origin();
    thrownAt = null;
    if (!promise.handled) {
      realm.host().rejectedWithoutHandler(promise);
    }
    settle(promise, State.REJECTED, reason);
  }

  /** The reason with which a throw is about to reject a promise. */
  public Value rejectionFrom(JsException exception) {
    Value reason = realm.thrownBy(exception);
    thrownAt = exception.site();
    Watcher watcher = realm.host().watcher();
    if (thrownAt != null && watcher.isAttentive()) {
      watcher.throwRejects(reason, thrownAt);
    }
    return reason;
  }

  private void settle(JsPromise promise, State state, Value result) {
    promise.state = state;
    promise.result = result;
    if (promise.isWatched()) {
      realm.host().promiseWatcher().settled(promise);
    }
    Reaction reaction = promise.firstReaction;
    promise.firstReaction = null;
    promise.lastReaction = null;
    while (reaction != null) {
      Reaction next = reaction.next;
      realm.meter().spendOverhead(TRIGGER_OVERHEAD);
      reaction.next = null;
      trigger(reaction, promise, false);
      reaction = next;
    }
  }

  private void trigger(Reaction reaction, JsPromise promise, boolean alreadySettled) {
    reaction.rejected = promise.state == State.REJECTED;
    reaction.argument = promise.result;
    reaction.aboutToBeQueued();
    if (reaction.isWatched) {
      realm.host().promiseWatcher().released(reaction);
    }
    realm.host().enqueue(reaction, alreadySettled);
  }

  /** PerformPromiseThen. */
  public void then(
      JsPromise promise, Value onFulfilled, Value onRejected, @Nullable Capability derived) {
    realm.meter().addOverhead(THEN_OVERHEAD);
    Span origin = origin();
    Value given = onFulfilled instanceof JsFunction ? onFulfilled : onRejected;
    JsFunction handler = given instanceof JsFunction function ? function : null;
    PromiseJob.Role role = roleOf(handler, given == onFulfilled);
    JsPromise waiter = waiterOf(handler, role, derived) instanceof JsPromise own ? own : null;
    PromiseWatcher watcher = realm.host().promiseWatcher();
    Frame caller = role.isTheProgramsHandler() ? callingProgram() : null;
    if (caller != null && waiter != null) {
      JsFunction second =
          role != PromiseJob.Role.FINALLY
                  && given != onRejected
                  && onRejected instanceof JsFunction other
              ? other
              : null;
      watcher.derived(waiter, role, handler, second, caller);
    }
    Reaction reaction = new ThenReaction(realm, origin, onFulfilled, onRejected, derived, waiter);
    if (promise.isWatched() || (waiter != null && waiter.isWatched())) {
      reaction.isWatched = watcher.subscribes(promise, waiter, role, origin);
    }
    subscribe(promise, reaction);
    if (derived != null && origin != null && !isGathering) {
      starts.add(derived.promise());
    }
    if (promise.state == State.PENDING
        && caller != null
        && handler != null
        && realm.host().watcher().isAttentive()) {
      realm.host().watcher().subscribed(reaction, handler, caller.span());
    }
  }

  private PromiseJob.Role roleOf(@Nullable JsFunction handler, boolean takesAValue) {
    // The program may pass a resolve function as a handler too, but that locks nothing.
    if (handler instanceof PromiseFunction step
        && (!step.settlesAPromise()
            || (running instanceof ThenableJob && realm.stack().top() == null))) {
      return step.role();
    }
    return takesAValue ? PromiseJob.Role.THEN : PromiseJob.Role.CATCH;
  }

  /** The algorithms' own calls of {@code then} throw its promise away, and settle another. */
  private @Nullable JsObject waiterOf(
      @Nullable JsFunction handler, PromiseJob.Role role, @Nullable Capability derived) {
    if (role.isTheProgramsHandler()) {
      return derived == null ? null : derived.promise();
    }
    if (handler instanceof PromiseFunction step && step.target() != null) {
      return step.target().promise;
    }
    return running instanceof ThenReaction reaction
            && reaction.role() == PromiseJob.Role.FINALLY
            && realm.stack().top() == null
        ? reaction.derivedPromise()
        : null;
  }

  void subscribe(JsPromise promise, Reaction reaction) {
    realm.meter().allocate(Meter.BYTES_PER_OBJECT);
    if (promise.state == State.REJECTED && !promise.handled) {
      realm.host().handledLate(promise);
    }
    if (promise.hasOutlived && !promise.handled) {
      realm.host().incidentWatcher().waitedFor(promise);
    }
    promise.handled = true;
    reaction.promise = promise.id();
    if (promise.state != State.PENDING) {
      trigger(reaction, promise, true);
      return;
    }
    if (promise.lastReaction == null) {
      promise.firstReaction = reaction;
    } else {
      promise.lastReaction.next = reaction;
    }
    promise.lastReaction = reaction;
  }
}
