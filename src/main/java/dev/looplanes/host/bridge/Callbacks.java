package dev.looplanes.host.bridge;

import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.NativeFunction;
import dev.looplanes.js.vm.PromiseJob;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.loop.CallbackThrew;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the loop's callbacks out of JavaScript functions and promise jobs. */
public final class Callbacks {
  private static final int BYTES_PER_JOB = 160;

  private final Realm realm;
  private final Tracer tracer;
  private final Labels labels;

  public Callbacks(Realm realm, Tracer tracer) {
    this.realm = realm;
    this.tracer = tracer;
    this.labels = tracer.labels();
  }

  /** The program's expression that is at work: the running one, or the one behind this callback. */
  public @Nullable Span origin() {
    Span running = realm.stack().programSpan();
    return running != null ? running : tracer.recorder().runningOrigin();
  }

  public long runningId() {
    return tracer.recorder().runningId();
  }

  /** It is internal if the runtime's own code hands over a function of its own. */
  public Purpose purposeOf(TaskKind kind, JsFunction function, Value... arguments) {
    Frame top = realm.stack().top();
    boolean internal = Callee.of(function).code() == null && (top == null || top.isInternal());
    return purpose(kind, function, arguments, Trigger.none(), internal);
  }

  /** The callback is a function, or the text that the library has for it. */
  public Purpose shownPurposeOf(
      TaskKind kind, Value callback, Trigger trigger, Value... arguments) {
    if (callback instanceof JsFunction function) {
      return purpose(kind, function, arguments, trigger, false);
    }
    realm.meter().allocate(BYTES_PER_JOB);
    return new Purpose(kind, Gist.shorten(callback.toString()), trigger, null, origin(), false);
  }

  /** For a server's listener, which goes by the request that it is given: {@code GET /user}. */
  public Purpose purposeOfRequest(JsFunction listener, String request, Trigger trigger) {
    realm.meter().allocate(BYTES_PER_JOB);
    Callee callee = Callee.of(listener);
    String label = Gist.shorten(callee.name().isEmpty() ? request : callee.name() + ": " + request);
    return new Purpose(
        TaskKind.IO, new CallbackNaming(() -> label, trigger), callee.code(), origin(), false);
  }

  /** For a listener of an event that was scheduled at the given place. */
  public Purpose purposeOfListener(Value callback, String event, @Nullable Span origin) {
    JsFunction function = callback instanceof JsFunction given ? given : null;
    String label =
        function == null
            ? Gist.shorten(callback.toString())
            : labels.ofCallback(function, List.of());
    return new Purpose(
        TaskKind.EVENT,
        label.isEmpty() ? event : label,
        Trigger.Emitted.named(event),
        function == null ? null : Callee.of(function).code(),
        origin,
        false);
  }

  /** The first argument of the program's call that is at work, such as a file's path. */
  public String firstArgument() {
    Frame frame = programFrame();
    if (frame == null) {
      return tracer.recorder().runningTrigger() instanceof Trigger.Api earlierTrip
          ? earlierTrip.argument()
          : "";
    }
    return labels.ofFirstArgument(frame);
  }

  private Purpose purpose(
      TaskKind kind, JsFunction function, Value[] arguments, Trigger trigger, boolean internal) {
    realm.meter().allocate(BYTES_PER_JOB);
    Span origin = origin();
    Supplier<String> label =
        internal
            ? () -> CallbackNaming.ofOwn(Callee.of(function))
            : labelOf(kind, function, arguments, origin);
    return new Purpose(
        kind, new CallbackNaming(label, trigger), Callee.of(function).code(), origin, internal);
  }

  private Supplier<String> labelOf(
      TaskKind kind, JsFunction function, Value[] arguments, @Nullable Span origin) {
    Frame maker =
        kind == TaskKind.TIMEOUT && labels.onlySettles(function) ? makerOfThePromise() : null;
    if (maker != null) {
      return () -> labels.ofCall(maker);
    }
    Callee callee = Callee.of(function);
    if (callee.code() != null || (function instanceof NativeFunction && !callee.name().isEmpty())) {
      return () -> labels.ofCallback(function, Arrays.asList(arguments));
    }
    if (origin == null) {
      return () -> CallbackNaming.ofOwn(callee);
    }
    if (programFrame() == null) {
      // Its origin is that of an earlier callback, which may even be the other end of a socket.
      return () -> CallbackNaming.inWords(callee);
    }
    // The program does not know this function by its name, so it goes by the call that it came
    // from.
    if (!tracer.isAttentive()) {
      return () -> labels.ofCallAt(origin, null);
    }
    String call = labels.ofWaitAt(origin, programFrame());
    return () -> call;
  }

  /** The call that is making a promise to give to its caller, such as {@code sleep(50)}. */
  private @Nullable Frame makerOfThePromise() {
    Frame frame = realm.stack().top();
    Frame maker = frame != null && frame.isCalledFromJava() ? frame.caller() : frame;
    return maker == null
            || maker.isInternal()
            || maker.function().isAsync()
            || maker.function().name().isEmpty()
        ? null
        : maker;
  }

  private @Nullable Frame programFrame() {
    Frame frame = realm.stack().top();
    while (frame != null && frame.isInternal()) {
      frame = frame.caller();
    }
    return frame;
  }

  public Purpose purposeOf(PromiseJob job) {
    realm.meter().allocate(BYTES_PER_JOB);
    Span code = job.callee().code();
    TaskKind kind =
        switch (job.role()) {
          case THEN -> TaskKind.THEN;
          case CATCH -> TaskKind.CATCH;
          case FINALLY -> TaskKind.FINALLY;
          case AWAIT -> TaskKind.AWAIT;
          case PASS_ALONG -> TaskKind.PASS_ALONG;
          case CALL_THEN -> TaskKind.CALL_THEN;
          case ADOPT_RESULT -> TaskKind.ADOPT_RESULT;
          case COMBINATOR -> TaskKind.COMBINATOR;
          case STEP -> TaskKind.PROMISE_STEP;
        };
    return new Purpose(
        kind,
        new PromiseJobNaming(labels, job),
        code,
        job.origin(),
        job.origin() == null && code == null);
  }

  /** Calls the function later, in the async context of now. */
  public Runnable calling(JsFunction function, Value receiver, Value... arguments) {
    return callingIn(realm.asyncContext(), function, receiver, arguments);
  }

  public Runnable callingIn(
      Value context, JsFunction function, Value receiver, Value... arguments) {
    return () -> {
      realm.setAsyncContext(context);
      try {
        function.call(receiver, arguments);
      } catch (JsException e) {
        throw escaped(e);
      }
    };
  }

  public Runnable running(PromiseJob job) {
    return () -> {
      realm.setAsyncContext(job.context());
      try {
        realm.promises().run(job);
      } catch (JsException e) {
        throw escaped(e);
      }
    };
  }

  private CallbackThrew escaped(JsException exception) {
    tracer.recorder().threw(Previews.of(realm.thrownBy(exception)), exception.site());
    return new CallbackThrew(exception);
  }
}
