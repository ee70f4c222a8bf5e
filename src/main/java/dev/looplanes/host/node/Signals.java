package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.Map;

/** Simulated signals, which arrive in poll. */
final class Signals {
  private static final Map<String, Integer> NUMBERS =
      Map.of("SIGHUP", 1, "SIGINT", 2, "SIGQUIT", 3, "SIGKILL", 9, "SIGUSR2", 12, "SIGTERM", 15);
  private static final int KILLED = 128;

  private Signals() {}

  static void expect(Engine engine, String name, long at) {
    Integer signal = NUMBERS.get(name);
    if (signal == null) {
      throw new Halt.Unsupported("the signal " + name);
    }
    JsObject process = engine.process.object();
    JsFunction emit =
        engine.realm.newFunction(
            name,
            0,
            call -> {
              if (name.equals("SIGKILL") || !engine.process.hasListeners(name)) {
                throw new Stop(new Ending.Killed(KILLED + signal, name), "");
              }
              return call.realm()
                  .invoke(process, string("emit"), string(name), string(name), number(signal));
            });
    engine
        .loop
        .poll()
        .expectSignal(
            at,
            new Purpose(TaskKind.IO, name, new Trigger.Signal(name), null, null, false),
            engine.callbacks.calling(emit, process));
  }

  /** What {@code process.kill} does to the process itself. */
  static void raise(Engine engine, String name) {
    Integer signal = NUMBERS.get(name);
    if (signal != null && !engine.process.hasListeners(name)) {
      throw new Stop(new Ending.Killed(KILLED + signal, name), "");
    }
    expect(engine, name, engine.clock.now());
  }
}
