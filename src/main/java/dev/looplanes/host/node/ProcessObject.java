package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.Purpose;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * {@code process}. What few programs use is on its prototype, which the library makes on demand.
 */
final class ProcessObject {
  private static final long LARGEST_EXIT_CODE = (1L << 53) - 1;

  private final Engine engine;
  private final JsObject object;
  private boolean hasPrototype;
  private boolean exiting;
  private Value exitCode = UNDEFINED;

  ProcessObject(Engine engine) {
    this.engine = engine;
    JsObject placeholder = engine.realm.newObject();
    this.object = new JsObject(placeholder);
    placeholder.defer(
        link -> {
          hasPrototype = true;
          link.setPrototype((JsObject) engine.modules.library("internal/process"));
        });
    Builtin.install(
        engine.realm,
        object,
        () ->
            List.of(method("nextTick", 1, "", this::nextTick), method("exit", 1, "", this::exit)));
    object.defer(this::addFacts);
  }

  private void addFacts(JsObject process) {
    List<JsString> argv =
        Stream.concat(
                Stream.of("/usr/local/bin/node", engine.setup.path()),
                engine.setup.arguments().stream())
            .map(Values::string)
            .toList();
    process.put("argv", engine.realm.newArray(argv));
    process.put("version", string("v" + engine.release.version()));
    process.define(
        string("exitCode"),
        Property.accessor(
            engine.realm.newFunction("get", 0, call -> exitCode),
            engine.realm.newFunction("set", 1, call -> exitCode = checked(call.argument(0))),
            Property.ENUMERABLE));
  }

  /** An integer, or the text of one. */
  private Value checked(Value code) {
    if (engine.release.has(Quirk.UNCHECKED_EXIT_CODES)) {
      return code;
    }
    if (code.isNullish()) {
      return UNDEFINED;
    }
    boolean isNumeric =
        code instanceof JsString text
            && text.length() > 0
            && !Double.isNaN(Conversions.toNumber(text));
    return engine.modules.call(
        "internal/checks",
        "requireInteger",
        isNumeric ? number(Conversions.toNumber(code)) : code,
        string("code"),
        number(-LARGEST_EXIT_CODE),
        number(LARGEST_EXIT_CODE));
  }

  JsObject object() {
    return object;
  }

  private Value nextTick(Call call) {
    JsFunction callback = engine.requireCallback(call.argument(0));
    if (!exiting) {
      engine
          .loop
          .queues()
          .addTick(
              engine.callbacks.purposeOf(TaskKind.TICK, callback, call.argumentsFrom(1)),
              engine.callbacks.calling(callback, UNDEFINED, call.argumentsFrom(1)));
    }
    return UNDEFINED;
  }

  private Value exit(Call call) {
    if (engine.release.has(Quirk.UNCHECKED_EXIT_CODES)
        ? !call.argument(0).isNullish()
        : call.count() > 0) {
      exitCode = checked(call.argument(0));
    }
    if (!exiting) {
      exiting = true;
      if (hasListeners("exit")) {
        call.realm()
            .invoke(
                object, string("emit"), string("exit"), exitCode.isTruthy() ? exitCode : number(0));
      }
    }
    throw new Stop(new Ending.ExitCalled(exitCodeOr(0) & 0xFF, engine.callbacks.origin()), "");
  }

  int exitCodeOr(int fallback) {
    return exitCode instanceof JsNumber || exitCode instanceof JsString
        ? (int) (long) Conversions.toNumber(exitCode)
        : fallback;
  }

  /** Sets the status, but gives listeners 0 as Node 18 does for an unsettled top-level await. */
  int emitExitHiding(int code) {
    int status = emitExit(0);
    return status == 0 ? code : status;
  }

  /** Emits {@code exit}, whose listeners may change the status, and gives that. */
  int emitExit(int code) {
    if (!exiting) {
      exiting = true;
      if (code != 0) {
        exitCode = number(code);
      }
      emitAsTask("exit", number(code));
    }
    return exitCodeOr(code) & 0xFF;
  }

  boolean hasListeners(String event) {
    return hasPrototype
        && engine.modules.call("events", "listenerCount", object, string(event)).isTruthy();
  }

  /** Runs an event's listeners as a callback of their own. False if it has none. */
  boolean emitAsTask(String event, Value... arguments) {
    if (!hasListeners(event)) {
      return false;
    }
    runListeners(event, arguments);
    return true;
  }

  /** False if one of them threw. */
  boolean runListeners(String event, Value... arguments) {
    Value[] all =
        Stream.concat(Stream.of(string(event)), Arrays.stream(arguments)).toArray(Value[]::new);
    JsFunction emit =
        engine.realm.newFunction(
            "emit", 0, call -> call.realm().invoke(object, string("emit"), all));
    return engine.loop.runNow(
        Lane.PROCESS,
        Purpose.emitting(TaskKind.PROCESS_EVENT, event),
        engine.callbacks.calling(emit, object));
  }

  void warn(String message, String type) {
    engine.modules.call("internal/warnings", "emitWarning", string(message), string(type));
  }

  /** A variable of the simulated environment, or {@code undefined}. */
  Value environment(String name) {
    return hasPrototype && object.get("env") instanceof JsObject env ? env.get(name) : UNDEFINED;
  }
}
