package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code require}: it runs a file at once, and only the first time. */
final class CommonJsLoader {
  static final List<String> NAMES =
      List.of("exports", "require", "module", "__filename", "__dirname");

  private static final int WORK_PER_REQUIRE = 200;
  private static final int WORK_PER_SEARCH = 3000;

  /** A module, with the one that first required it. */
  private record Requirer(String path, @Nullable JsObject module, @Nullable Requirer parent) {
    List<String> stack() {
      List<String> paths = new ArrayList<>();
      for (Requirer next = this; next != null; next = next.parent) {
        paths.add(next.path);
      }
      return paths;
    }
  }

  private final Engine engine;
  private final Realm realm;
  private final ModuleFiles files;
  private final RequireResolver resolver;

  /** The program sees it as {@code require.cache}, and may delete from it. */
  private final JsObject cache = new JsObject(null);

  private final Set<String> running = new HashSet<>();
  private Value main = UNDEFINED;

  CommonJsLoader(Engine engine, Packages packages, ModuleFiles files) {
    this.engine = engine;
    this.realm = engine.realm;
    this.files = files;
    this.resolver = new RequireResolver(engine, packages);
  }

  /** What runs the thread's first file. */
  Runnable entry(Closure body) {
    String path = engine.setup.path();
    // The first module has no parent, which is how older programs tell that they are the first.
    JsObject module = newModule(path, NULL);
    module.put("id", string("."));
    main = module;
    cache.put(path, module);
    Value[] scope = scopeOf(new Requirer(path, module, null), module);
    Runnable call = engine.callbacks.calling(body, scope[0], scope);
    return () -> run(path, module, call);
  }

  private JsObject newModule(String path, Value parent) {
    String folder = ModulePaths.parentOf(path);
    JsObject module = realm.newObject();
    module.put("id", string(path));
    module.put("path", string(folder));
    module.put("exports", realm.newObject());
    module.put("filename", string(path));
    module.put("loaded", FALSE);
    module.put("children", realm.newArray());
    module.put(
        "paths",
        realm.newArray(
            ModulePaths.packageFoldersFrom(folder).stream().map(Values::string).toList()));
    module.putHidden("parent", parent);
    return module;
  }

  /** The values of {@link #NAMES}. */
  private Value[] scopeOf(Requirer self, JsObject module) {
    JsFunction require = newRequire(self);
    module.putHidden("require", require);
    engine.modules.refusals().complete(module, "module");
    return new Value[] {
      module.get("exports"),
      require,
      module,
      string(self.path),
      string(ModulePaths.parentOf(self.path))
    };
  }

  /** What {@code createRequire} gives for a file, or for a folder that ends in a slash. */
  JsFunction newRequire(String path) {
    return newRequire(
        new Requirer(
            ModulePaths.resolve("/", path.endsWith("/") ? path + "noop.js" : path), null, null));
  }

  private JsFunction newRequire(Requirer self) {
    Map<String, String> found = new HashMap<>();
    JsFunction require =
        realm.newFunction("require", 1, call -> require(specifierOf(call, "id"), self, found));
    require.put("resolve", realm.newFunction("resolve", 2, call -> resolve(call, self)));
    require.put("main", main);
    require.put("cache", cache);
    engine.modules.refusals().complete(require, "require");
    return require;
  }

  private String specifierOf(Call call, String name) {
    Value given = call.argument(0);
    if (!(given instanceof JsString text)) {
      throw new JsException(
          engine.modules.call(
              "internal/errors", "invalidType", string(name), string("of type string"), given));
    }
    if (text.length() == 0) {
      throw engine.failure(
          ErrorKind.TYPE,
          "ERR_INVALID_ARG_VALUE",
          "The argument '" + name + "' must be a non-empty string. Received ''");
    }
    realm.meter().spendOverhead(WORK_PER_REQUIRE + 10L * text.length());
    return text.toString();
  }

  private Value resolve(Call call, Requirer self) {
    if (!call.argument(1).isUndefined()) {
      throw new Halt.Unsupported("the options of require.resolve");
    }
    String specifier = specifierOf(call, "request");
    return string(
        engine.modules.builtInName(specifier) != null ? specifier : search(specifier, self));
  }

  private String search(String specifier, Requirer self) {
    realm.meter().spendOverhead(WORK_PER_SEARCH);
    return resolver.resolve(specifier, self.stack());
  }

  /** The file that {@code require} would load from that path, if there is one. */
  @Nullable String find(String specifier, String path) {
    try {
      return engine.modules.builtInName(specifier) != null
          ? null
          : search(specifier, new Requirer(path, null, null));
    } catch (JsException notFound) {
      return null;
    }
  }

  private Value require(String specifier, Requirer self, Map<String, String> found) {
    String builtIn = engine.modules.builtInName(specifier);
    if (builtIn != null) {
      return engine.modules.builtIn(builtIn);
    }
    String path = found.get(specifier);
    if (path == null || !cache.hasOwn(string(path))) {
      path = search(specifier, self);
      found.put(specifier, path);
    }
    return exportsOf(path, self, null);
  }

  /** For an ES module that imports the file. */
  Value exportsOf(String path, ModuleFiles.@Nullable Loaded file) {
    return exportsOf(path, null, file);
  }

  boolean hasLoaded(String path) {
    return cache.hasOwn(string(path));
  }

  boolean isRunning(String path) {
    return running.contains(path);
  }

  private Value exportsOf(
      String path, @Nullable Requirer parent, ModuleFiles.@Nullable Loaded file) {
    if (cache.get(path) instanceof JsObject cached) {
      return cached.get("exports");
    }
    JsObject owner = parent == null ? null : parent.module;
    JsObject module = newModule(path, owner == null ? UNDEFINED : owner);
    cache.put(path, module);
    try {
      run(path, module, () -> fill(new Requirer(path, module, parent), module, file));
    } catch (JsException e) {
      cache.delete(string(path));
      throw e;
    }
    if (owner != null && owner.get("children") instanceof JsObject children) {
      realm.invoke(children, string("push"), module);
    }
    return module.get("exports");
  }

  private void run(String path, JsObject module, Runnable body) {
    running.add(path);
    try {
      body.run();
      module.put("loaded", TRUE);
    } finally {
      running.remove(path);
    }
  }

  private void fill(Requirer self, JsObject module, ModuleFiles.@Nullable Loaded known) {
    if (self.path.endsWith(".json")) {
      module.put("exports", files.parseJson(self.path, files.read(self.path)));
      return;
    }
    ModuleFiles.Loaded file = known != null ? known : files.load(self.path, "");
    if (file.isModule()) {
      running.remove(self.path);
      // The other loader keeps it, and knows whether it may be required again while it runs.
      cache.delete(string(self.path));
      String from = self.parent == null ? self.path : self.parent.path;
      module.put("exports", engine.modules.esModules().require(self.path, file, from));
      cache.put(self.path, module);
    } else {
      Value[] scope = scopeOf(self, module);
      Closure.ofFile(realm, file.code()).call(scope[0], scope);
    }
  }
}
