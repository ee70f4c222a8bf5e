package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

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
      new TreeMap<>(Map.of("perf_hooks", List.of("performance")));

  private static final List<String> UNSUPPORTED =
      List.of(
          ("AbortController AbortSignal Blob BroadcastChannel Buffer ByteLengthQueuingStrategy CloseEvent CompressionStream "
                  + "CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream Event EventTarget File FormData Headers "
                  + "MessageChannel MessageEvent MessagePort Navigator Performance PerformanceEntry PerformanceMark PerformanceMeasure "
                  + "PerformanceObserver ReadableStream Request Response SubtleCrypto TextDecoder TextDecoderStream TextEncoder "
                  + "TextEncoderStream TransformStream URL URLPattern URLSearchParams WebSocket WritableStream atob btoa crypto fetch navigator")
              .split(" "));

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
    UNSUPPORTED.forEach(name -> rows.add(Builtin.unsupportedProperty(name, name)));
    FROM_THE_LIBRARY.forEach(
        (module, names) ->
            names.forEach(
                name ->
                    rows.add(
                        Builtin.lazy(
                            name, () -> realm.get(engine.modules.library(module), string(name))))));
    Builtin.install(realm, global, () -> rows);
    engine.modules.keepSchedulers(global);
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
