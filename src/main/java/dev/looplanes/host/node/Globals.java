package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.SharedPrimitives;
import dev.looplanes.host.console.Console;
import dev.looplanes.js.builtins.StandardLibrary;
import dev.looplanes.js.builtins.async.GeneratorBuiltins;
import dev.looplanes.js.builtins.async.PromiseBuiltins;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.TaskKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Fills a realm's global object with what Node has. */
final class Globals {
  /** The library module that exports each of these under the same name. */
  private static final Map<String, List<String>> FROM_THE_LIBRARY =
      new TreeMap<>(
          Map.of(
              "buffer", List.of("Buffer", "atob", "btoa"),
              "internal/abort", List.of("AbortController", "AbortSignal"),
              "internal/event_target",
                  List.of("CustomEvent", "DOMException", "Event", "EventTarget"),
              "internal/fetch", List.of("Headers", "Request", "Response", "fetch"),
              "internal/ports", List.of("MessageChannel", "MessageEvent", "MessagePort"),
              "internal/web_crypto", List.of("crypto"),
              "perf_hooks",
                  List.of(
                      "PerformanceEntry",
                      "PerformanceMark",
                      "PerformanceMeasure",
                      "PerformanceObserver",
                      "performance"),
              "url", List.of("URL", "URLSearchParams"),
              "util", List.of("TextDecoder", "TextEncoder")));

  /** The functions that logging the global object shows, in Node's order. */
  private static final List<String> LISTED =
      List.of(
          "clearImmediate",
          "setImmediate",
          "clearInterval",
          "clearTimeout",
          "setInterval",
          "setTimeout",
          "queueMicrotask",
          "structuredClone");

  private Globals() {}

  static void install(Engine engine) {
    Realm realm = engine.realm;
    StandardLibrary.install(realm);
    PromiseBuiltins.install(realm);
    GeneratorBuiltins.install(realm);
    JsObject global = realm.global();
    global.put("global", global);
    global.define(JsSymbol.TO_STRING_TAG, Property.data(string("global"), Property.CONFIGURABLE));
    global.putHidden("process", engine.process.object());
    global.putHidden("console", Console.create(realm, engine.terminal));
    List<Builtin> rows = new ArrayList<>(new TimerFunctions(engine).globals());
    rows.addAll(new ImmediateFunctions(engine).globals());
    rows.add(Builtin.method("queueMicrotask", 1, "", call -> queueMicrotask(engine, call)));
    FROM_THE_LIBRARY.forEach(
        (module, names) ->
            names.forEach(
                name ->
                    rows.add(
                        Builtin.lazy(
                            name, () -> realm.get(engine.modules.library(module), string(name))))));
    Builtin.install(realm, global, () -> rows);
    engine.modules.keepSchedulers(global);
    for (String name : LISTED) {
      Value function = global.get(name);
      global.delete(string(name));
      global.put(name, function);
    }
    SharedPrimitives.addArrayFromAsync(realm, engine.modules::library);
    NodeEdition.install(engine);
    engine.modules.hideNewerGlobals();
    engine.modules.refusals().leaveAlone(engine.process.object());
    engine.modules.refusals().completeGlobals();
  }

  private static Value queueMicrotask(Engine engine, Call call) {
    JsFunction callback = engine.requireCallback(call.argument(0));
    engine
        .loop
        .queues()
        .addMicrotask(
            engine.callbacks.purposeOf(TaskKind.MICROTASK, callback),
            Event.Queued.Cause.CALL,
            engine.callbacks.calling(callback, UNDEFINED));
    return UNDEFINED;
  }
}
