package dev.looplanes.host.browser;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.SharedPrimitives;
import dev.looplanes.host.console.Console;
import dev.looplanes.js.builtins.StandardLibrary;
import dev.looplanes.js.builtins.async.GeneratorBuiltins;
import dev.looplanes.js.builtins.async.PromiseBuiltins;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Fills a realm's global object with what a window has. */
final class WindowGlobals {
  /** The library module that exports each of these under the same name. */
  private static final Map<String, String> FROM_THE_LIBRARY =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("buffer", "atob btoa"),
              Map.entry("dom/document", "Document document"),
              Map.entry("dom/elements", "Element HTMLElement"),
              Map.entry("dom/nodes", "DocumentFragment Node Text"),
              Map.entry("dom/observers", "MutationObserver"),
              Map.entry("errors", "ErrorEvent PromiseRejectionEvent"),
              Map.entry("fetch", "Headers Request Response fetch"),
              Map.entry("internal/abort", "AbortController AbortSignal"),
              Map.entry(
                  "internal/event_target",
                  "CustomEvent DOMException Event EventTarget MouseEvent PointerEvent"),
              Map.entry("internal/search_params", "URLSearchParams"),
              Map.entry("internal/text_decoder", "TextDecoder"),
              Map.entry("internal/text_encoder", "TextEncoder"),
              Map.entry("internal/url_class", "URL"),
              Map.entry("internal/web_crypto", "crypto"),
              Map.entry("messages", "MessageChannel MessageEvent MessagePort"),
              Map.entry("scheduler", "scheduler")));

  private WindowGlobals() {}

  static void install(Page page) {
    Realm realm = page.realm;
    StandardLibrary.install(realm);
    PromiseBuiltins.install(realm);
    GeneratorBuiltins.install(realm);
    JsObject window = realm.global();
    window.putHidden("console", Console.create(realm, page));
    List<Builtin> rows = new ArrayList<>(new Schedulers(page).rows());
    FROM_THE_LIBRARY.forEach(
        (module, names) -> {
          for (String name : names.split(" ", -1)) {
            rows.add(Builtin.lazy(name, () -> realm.get(page.library(module), string(name))));
          }
        });
    Builtin.install(realm, window, () -> rows);
    SharedPrimitives.addArrayFromAsync(realm, page::library);
    page.library("window");
    page.refusals.completeGlobals();
  }
}
