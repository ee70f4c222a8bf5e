package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.PromiseJob;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.loop.CallbackThrew;
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import org.jspecify.annotations.Nullable;

/** Makes the loop's callbacks out of JavaScript functions and promise jobs. */
public final class Callbacks {
  private static final int BYTES_PER_JOB = 160;

  private final Realm realm;
  private final Tracer tracer;

  public Callbacks(Realm realm, Tracer tracer) {
    this.realm = realm;
    this.tracer = tracer;
  }

  /** The program's expression that is at work: the running one, or the one behind this callback. */
  public @Nullable Span origin() {
    Span running = realm.stack().programSpan();
    return running != null ? running : tracer.recorder().runningOrigin();
  }

  /** It is internal if the runtime's own code hands over a function of its own. */
  public Purpose purposeOf(TaskKind kind, JsFunction function) {
    Callee callee = Callee.of(function);
    Frame top = realm.stack().top();
    return purpose(
        kind,
        callee,
        Trigger.NONE,
        origin(),
        callee.code() == null && (top == null || top.isInternal()));
  }

  public Purpose shownPurposeOf(TaskKind kind, Callee callee, Trigger trigger) {
    return purpose(kind, callee, trigger, origin(), false);
  }

  public Purpose purposeOf(PromiseJob job) {
    Callee callee = job.callee();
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
    boolean isPartOfAMethod = kind == TaskKind.COMBINATOR || kind == TaskKind.PROMISE_STEP;
    Trigger trigger = new Trigger.Promise(job.promise(), isPartOfAMethod ? callee.label() : "");
    return purpose(
        kind, callee, trigger, job.origin(), job.origin() == null && callee.code() == null);
  }

  private Purpose purpose(
      TaskKind kind, Callee callee, Trigger trigger, @Nullable Span origin, boolean internal) {
    realm.meter().allocate(BYTES_PER_JOB);
    String label =
        !callee.label().isEmpty()
            ? callee.label()
            : origin != null && !internal ? tracer.gistOf(origin) : "(internal)";
    return new Purpose(kind, label, trigger, callee.code(), origin, internal);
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
