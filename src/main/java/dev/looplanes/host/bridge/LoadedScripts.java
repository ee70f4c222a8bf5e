package dev.looplanes.host.bridge;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.Realm;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The library modules that one realm has loaded. */
public final class LoadedScripts {
  private final Realm realm;
  private final JsObject primitives;
  private final Function<String, FunctionCode> find;
  private final BiConsumer<String, Value> onLoaded;
  private final Map<String, JsObject> loaded = new HashMap<>();

  /** The primitives are what each module knows as {@code native}. */
  public LoadedScripts(
      Realm realm,
      JsObject primitives,
      Function<String, FunctionCode> find,
      BiConsumer<String, Value> onLoaded) {
    this.onLoaded = onLoaded;
    this.realm = realm;
    this.primitives = primitives;
    this.find = find;
  }

  public Value exportsOf(String name) {
    JsObject module = loaded.get(name);
    if (module == null) {
      FunctionCode code = find.apply(name);
      module = realm.newObject();
      module.put("exports", realm.newObject());
      loaded.put(name, module);
      Closure.ofFile(realm, code)
          .call(
              UNDEFINED,
              module.get("exports"),
              realm.newFunction("require", 1, call -> exportsOf(call.textAt(0))),
              module,
              primitives);
      onLoaded.accept(name, module.get("exports"));
    }
    return module.get("exports");
  }
}
