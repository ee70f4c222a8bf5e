package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.host.bridge.Previews;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.NumberText;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.loop.libuv.Timer;
import dev.looplanes.loop.libuv.Timers;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** {@code setTimeout}, {@code setInterval} and the objects that they give. */
final class TimerFunctions {
  private static final double LONGEST_DELAY = Integer.MAX_VALUE;
  private static final int WORK_PER_TIMER = 350;

  private static final class Timeout extends JsObject {
    final Timer timer;
    int id;

    Timeout(JsObject prototype, Function<Timeout, Timer> timerFor) {
      super(prototype);
      this.timer = timerFor.apply(this);
    }
  }

  private final Engine engine;
  private final Timers timers;
  private final JsObject prototype;
  private final Map<String, Timeout> byId = new HashMap<>();
  private final Set<String> warnedOnce = new HashSet<>();
  private int lastId;

  TimerFunctions(Engine engine) {
    this.engine = engine;
    this.timers = engine.loop.timers();
    this.prototype = engine.realm.newObject();
    engine.realm.newConstructor(
        "Timeout",
        0,
        prototype,
        call -> {
          throw new Halt.Unsupported("new Timeout()");
        });
    Builtin.install(engine.realm, prototype, this::methods);
    engine.modules.hideNewerMembers("Timeout", prototype);
  }

  List<Builtin> globals() {
    return List.of(
        method("setTimeout", 2, "", call -> start(call, TaskKind.TIMEOUT)),
        method("setInterval", 2, "", call -> start(call, TaskKind.INTERVAL)),
        method("clearTimeout", 1, "", call -> clear(call.argument(0))),
        method("clearInterval", 1, "", call -> clear(call.argument(0))));
  }

  private List<Builtin> methods() {
    return List.of(
        chained("ref", timer -> timers.setKeepsAlive(timer, true)),
        chained("unref", timer -> timers.setKeepsAlive(timer, false)),
        chained("refresh", timers::refresh),
        chained("close", timers::clear),
        method("hasRef", 0, "", call -> bool(timeoutOf(call).timer.keepsAlive())),
        Builtin.getter(
            string("_destroyed"), "", call -> bool(!timers.isActive(timeoutOf(call).timer))),
        method(JsSymbol.DISPOSE, 0, "", call -> clear(call.receiver())),
        method(JsSymbol.TO_PRIMITIVE, 0, "", this::toId));
  }

  private static Builtin chained(String name, Consumer<Timer> action) {
    return method(
        name,
        0,
        "",
        call -> {
          action.accept(timeoutOf(call).timer);
          return call.receiver();
        });
  }

  private static Timeout timeoutOf(Call call) {
    return call.receiverAs(Timeout.class, "Timeout.prototype");
  }

  private Value toId(Call call) {
    Timeout timeout = timeoutOf(call);
    byId.put(String.valueOf(timeout.id), timeout);
    return number(timeout.id);
  }

  private Value start(Call call, TaskKind kind) {
    JsFunction callback = engine.requireCallback(call.argument(0));
    Value requested = call.argument(1);
    double delay = delayOf(requested);
    Purpose purpose =
        engine.callbacks.shownPurposeOf(kind, callback, Trigger.none(), call.argumentsFrom(2));

    Timeout timeout =
        new Timeout(
            prototype,
            self ->
                new Timer(
                    purpose,
                    engine.release.has(Quirk.FRACTIONAL_DELAYS) ? delay : Math.floor(delay),
                    Previews.ofDelay(requested),
                    engine.callbacks.calling(callback, self, call.argumentsFrom(2))));
    timeout.id = ++lastId;
    timeout.defer(
        self -> {
          self.put("_idleTimeout", number(delay));
          self.put("_onTimeout", callback);
          self.put("_repeat", kind == TaskKind.INTERVAL ? number(delay) : NULL);
        });
    engine.realm.meter().spendOverhead(WORK_PER_TIMER);
    engine.realm.meter().allocate(400);
    timers.start(timeout.timer);
    return timeout;
  }

  private double delayOf(Value requested) {
    double delay = requested.isUndefined() ? 1 : Conversions.toNumber(requested);
    if (delay > LONGEST_DELAY) {
      warn("TimeoutOverflowWarning", delay, " does not fit into a 32-bit signed integer.");
    } else if (engine.release.has(Quirk.SILENT_ODD_DELAYS)) {
      return delay >= 1 ? delay : 1;
    } else if (delay < 0 && warnedOnce.add("negative")) {
      warn("TimeoutNegativeWarning", delay, " is a negative number.");
    } else if (Double.isNaN(delay) && warnedOnce.add("NaN")) {
      warn("TimeoutNaNWarning", delay, " is not a number.");
    }
    return delay >= 1 && delay <= LONGEST_DELAY ? delay : 1;
  }

  private void warn(String type, double delay, String fault) {
    engine.process.warn(
        NumberText.format(delay) + fault + "\nTimeout duration was set to 1.", type);
  }

  private Value clear(Value handle) {
    Timeout timeout =
        handle instanceof Timeout given
            ? given
            : handle instanceof JsNumber || handle instanceof JsString
                ? byId.remove(handle.toString())
                : null;
    if (timeout != null) {
      timers.clear(timeout.timer);
    }
    return UNDEFINED;
  }
}
