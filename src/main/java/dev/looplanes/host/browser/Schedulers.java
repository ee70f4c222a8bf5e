package dev.looplanes.host.browser;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.host.bridge.Previews;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.page.IdleCallbacks;
import dev.looplanes.loop.page.PageLoop;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;

/** The functions of {@code window} that ask for a callback later. */
final class Schedulers {
  private static final int WORK_PER_REQUEST = 600;
  private static final int BYTES_PER_REQUEST = 400;

  private final Page page;
  private final PageLoop loop;

  Schedulers(Page page) {
    this.page = page;
    this.loop = page.loop;
  }

  List<Builtin> rows() {
    return List.of(
        method("setTimeout", 1, "", call -> startTimer(call, "setTimeout", TaskKind.TIMEOUT)),
        method("setInterval", 1, "", call -> startTimer(call, "setInterval", TaskKind.INTERVAL)),
        procedure("clearTimeout", call -> loop.timers().clear(toInt32(call.argument(0)))),
        procedure("clearInterval", call -> loop.timers().clear(toInt32(call.argument(0)))),
        procedure("queueMicrotask", this::queueMicrotask),
        method("requestAnimationFrame", 1, "", this::requestFrame),
        procedure("cancelAnimationFrame", call -> loop.frames().cancel(toInt32(call.argument(0)))),
        method("requestIdleCallback", 1, "", this::requestIdle),
        procedure(
            "cancelIdleCallback", call -> loop.idleCallbacks().cancel(toInt32(call.argument(0)))));
  }

  private static JsException misuse(String api, String fault) {
    return JsException.typeError("Failed to execute '" + api + "' on 'Window': " + fault);
  }

  private static JsFunction callbackOf(Call call, String api) {
    if (call.argument(0) instanceof JsFunction callback) {
      return callback;
    }
    throw misuse(
        api,
        call.count() == 0
            ? "1 argument required, but only 0 present."
            : "parameter 1 is not of type 'Function'.");
  }

  private Purpose purposeOf(TaskKind kind, JsFunction callback, Value... arguments) {
    page.realm.meter().spendOverhead(WORK_PER_REQUEST);
    page.realm.meter().allocate(BYTES_PER_REQUEST);
    return page.callbacks.shownPurposeOf(kind, callback, Trigger.none(), arguments);
  }

  private Value startTimer(Call call, String api, TaskKind kind) {
    Value handler = call.argument(0);
    JsFunction callback =
        handler instanceof JsFunction || call.count() == 0
            ? callbackOf(call, api)
            : evaluating(handler, api);
    Value requested = call.argument(1);
    int delay = Math.max(toInt32(requested), 0);
    return number(
        loop.timers()
            .start(
                purposeOf(kind, callback, call.argumentsFrom(2)),
                delay,
                Previews.ofDelay(requested),
                page.calling(callback, page.realm.global(), call.argumentsFrom(2))));
  }

  /**
   * Whatever is not a function is run as code. That of {@code setTimeout(f(), 0)} mostly does
   * nothing.
   */
  private JsFunction evaluating(Value code, String api) {
    if (code instanceof JsString || code instanceof JsObject) {
      throw new Halt.Unsupported(api + " with something other than a function");
    }
    return page.realm.newFunction(code.toString(), 0, call -> UNDEFINED);
  }

  private void queueMicrotask(Call call) {
    JsFunction callback = callbackOf(call, "queueMicrotask");
    loop.queues()
        .addMicrotask(
            page.callbacks.purposeOf(TaskKind.MICROTASK, callback),
            Event.Queued.Cause.CALL,
            page.callbacks.calling(callback, UNDEFINED));
  }

  private Value requestFrame(Call call) {
    JsFunction callback = callbackOf(call, "requestAnimationFrame");
    return number(
        loop.frames()
            .request(
                purposeOf(TaskKind.FRAME_CALLBACK, callback),
                time -> page.calling(callback, UNDEFINED, number(page.toMillis(time))).run()));
  }

  private Value requestIdle(Call call) {
    JsFunction callback = callbackOf(call, "requestIdleCallback");
    long timeout =
        call.argument(1) instanceof JsObject options
            ? Integer.toUnsignedLong(toInt32(options.get("timeout")))
            : 0;
    return number(
        loop.idleCallbacks()
            .request(
                purposeOf(TaskKind.IDLE_CALLBACK, callback),
                timeout,
                deadline -> page.calling(callback, UNDEFINED, objectOf(deadline)).run()));
  }

  private JsObject objectOf(IdleCallbacks.Deadline deadline) {
    JsObject object = page.realm.newObject();
    object.put("didTimeout", bool(deadline.timedOut()));
    object.putHidden(
        "timeRemaining",
        page.realm.newFunction(
            "timeRemaining",
            0,
            call ->
                number(
                    Math.max(
                        (double) deadline.at() / Clock.MILLISECOND - page.elapsedMillis(), 0))));
    return object;
  }

  private static int toInt32(Value value) {
    return Conversions.toInt32(Conversions.toNumber(value));
  }
}
