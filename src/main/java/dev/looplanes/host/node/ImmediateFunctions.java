package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.libuv.Immediates;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import java.util.function.Function;

/** {@code setImmediate} and the objects that it gives. */
final class ImmediateFunctions {
  private static final int WORK_PER_IMMEDIATE = 100;

  private static final class Immediate extends JsObject {
    final Job job;

    Immediate(JsObject prototype, Function<Immediate, Job> jobFor) {
      super(prototype);
      this.job = jobFor.apply(this);
    }
  }

  private final Engine engine;
  private final Immediates immediates;
  private final JsObject prototype;

  ImmediateFunctions(Engine engine) {
    this.engine = engine;
    this.immediates = engine.loop.immediates();
    this.prototype = engine.realm.newObject();
    engine.realm.newConstructor(
        "Immediate",
        0,
        prototype,
        call -> {
          throw new Halt.Unsupported("new Immediate()");
        });
    Builtin.install(engine.realm, prototype, this::methods);
    engine.modules.hideNewerMembers("Immediate", prototype);
  }

  List<Builtin> globals() {
    return List.of(
        method("setImmediate", 1, "", this::start),
        method("clearImmediate", 1, "", call -> clear(call.argument(0))));
  }

  private List<Builtin> methods() {
    return List.of(
        method(JsSymbol.DISPOSE, 0, "", call -> clear(call.receiver())),
        method("ref", 0, "", call -> setKeepsAlive(call, true)),
        method("unref", 0, "", call -> setKeepsAlive(call, false)),
        method(
            "hasRef",
            0,
            "",
            call -> bool(immediates.isWaiting(jobOf(call)) && jobOf(call).keepsAlive())));
  }

  private static Job jobOf(Call call) {
    return call.receiverAs(Immediate.class, "Immediate.prototype").job;
  }

  private Value setKeepsAlive(Call call, boolean keepsAlive) {
    immediates.setKeepsAlive(jobOf(call), keepsAlive);
    return call.receiver();
  }

  private Value start(Call call) {
    JsFunction callback = engine.requireCallback(call.argument(0));
    Purpose purpose =
        engine.callbacks.shownPurposeOf(
            TaskKind.IMMEDIATE, callback, Trigger.none(), call.argumentsFrom(1));
    engine.realm.meter().spendOverhead(WORK_PER_IMMEDIATE);
    return new Immediate(
        prototype,
        self ->
            immediates.add(
                purpose, engine.callbacks.calling(callback, self, call.argumentsFrom(1))));
  }

  private Value clear(Value handle) {
    if (handle instanceof Immediate immediate) {
      immediates.clear(immediate.job);
    }
    return UNDEFINED;
  }
}
