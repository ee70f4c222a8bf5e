package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.host.bridge.LoadedScripts;
import dev.looplanes.host.bridge.Refusals;
import dev.looplanes.host.bridge.Scripts;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Capability;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Note;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code require} and {@code import}, of the built-in modules. */
final class Modules {
  static final List<String> COMMONJS_NAMES =
      List.of("exports", "require", "module", "__filename", "__dirname");

  // Both are in generations of microtasks.
  private static final int SAVED_BY_A_FAILED_IMPORT = 3;
  private static final int DOUBT_ABOUT_AN_IMPORT = 2;

  private static final String PREFIX = "node:";
  private static final List<String> ORIGINALS =
      List.of(
          "setTimeout",
          "setInterval",
          "setImmediate",
          "clearTimeout",
          "clearInterval",
          "clearImmediate",
          "queueMicrotask",
          "structuredClone");

  private final Engine engine;
  private final Realm realm;
  private final LoadedScripts scripts;
  private final Map<String, JsObject> namespaces = new HashMap<>();
  private final JsObject primitives;
  private final Absences absences;
  private final Refusals refusals;
  private String lastMissing = "";
  private @Nullable JsObject meta;

  Modules(Engine engine) {
    this.engine = engine;
    this.realm = engine.realm;
    this.absences = Absences.of(engine.setup.runtime());
    this.refusals =
        new Refusals(
            realm,
            engine.setup.runtime(),
            engine.setup.program(),
            () -> engine.note(Note.Kind.MISSING_FIELDS));
    this.primitives = new JsObject(null);
    this.scripts = new LoadedScripts(realm, primitives, this::codeOf, this::hideNewerMembers);
    Builtin.install(realm, primitives, () -> Primitives.all(engine));
  }

  /** The library goes on using the original ones if the program replaces a global. */
  void keepSchedulers(JsObject global) {
    List<Value> originals = ORIGINALS.stream().map(global::get).toList();
    primitives.defer(
        object ->
            IntStream.range(0, originals.size())
                .forEach(i -> object.put(ORIGINALS.get(i), originals.get(i))));

    for (String name : List.of("setTimeout", "setImmediate")) {
      JsFunction promised =
          realm.newFunction(name, 0, call -> realm.get(library("timers/promises"), string(name)));
      ((JsObject) global.get(name))
          .defer(
              function ->
                  function.define(
                      realm.symbolFor("nodejs.util.promisify.custom"),
                      Property.accessor(promised, null, Property.CONFIGURABLE)));
    }
  }

  void hideNewerGlobals() {
    absences.hideGlobals(realm, name -> lastMissing = name);
  }

  Refusals refusals() {
    return refusals;
  }

  /** Leaves a module's exports, or a prototype, with the members that this release has. */
  void hideNewerMembers(String owner, Value object) {
    absences.hideExports(realm, owner, object, member -> lastMissing = member);
    if (Library.NODE_MODULES.contains(owner)) {
      refusals.completeModule("node/" + owner, object);
    } else {
      refusals.completeInternal("node", owner, object);
    }
  }

  /**
   * The last module or member that the program asked for and this release does not have yet, or
   * empty.
   */
  String lastMissing() {
    return lastMissing;
  }

  private FunctionCode codeOf(String name) {
    if (absences.cannotSimulate(name)) {
      throw new Halt.Unsupported(
          name.replace("internal/", "").replace('/', ' ')
              + " on "
              + engine.setup.runtime().product());
    }
    return Scripts.NODE.find(name).orElseThrow(() -> new Halt.Unsupported(PREFIX + name));
  }

  /** The exports of a library module, internal ones too. */
  Value library(String name) {
    return scripts.exportsOf(name);
  }

  Value call(String module, String function, Value... arguments) {
    return realm.invoke(library(module), string(function), arguments);
  }

  /** The values of {@link #COMMONJS_NAMES}. */
  Value[] commonJsScope() {
    JsObject exports = realm.newObject();
    JsObject module = realm.newObject();
    module.put("id", string("."));
    module.put("path", string(ProcessSetup.FOLDER));
    module.put("exports", exports);
    module.put("filename", string(engine.setup.path()));
    module.put("children", realm.newArray());
    module.put(
        "paths",
        realm.newArray(string(ProcessSetup.FOLDER + "/node_modules"), string("/node_modules")));
    // The first module has no parent, which is how older programs tell that they are the first.
    module.putHidden("parent", NULL);
    JsFunction require = newRequire();
    module.putHidden("require", require);
    require.put("main", module);
    refusals.complete(module, "module");
    return new Value[] {
      exports, require, module, string(engine.setup.path()), string(ProcessSetup.FOLDER)
    };
  }

  JsFunction newRequire() {
    JsFunction require = realm.newFunction("require", 1, call -> require(call.textAt(0)));
    refusals.complete(require, "require");
    return require;
  }

  private Value require(String specifier) {
    String name = builtInName(specifier);
    if (name != null) {
      engine.loadTimes.payFor(name);
      return library(name);
    }
    JsError error =
        realm.newError(
            ErrorKind.ERROR,
            "Cannot find module '"
                + specifier
                + "'"
                + (engine.release.has(Quirk.TERSE_REPORTS)
                    ? ""
                    : "\nRequire stack:\n- " + engine.setup.path()));
    error.put("code", string("MODULE_NOT_FOUND"));
    error.put("requireStack", realm.newArray(string(engine.setup.path())));
    throw new JsException(error);
  }

  /** Null for a package or a file, none of which exists. */
  private @Nullable String builtInName(String specifier) {
    if (absences.lacksModule(specifier)
        || (specifier.startsWith(PREFIX) && engine.release.has(Quirk.NO_NODE_PREFIX))) {
      lastMissing = specifier;
      return null;
    }
    if (!specifier.startsWith(PREFIX)) {
      return Library.NODE_MODULES.contains(specifier) ? specifier : null;
    }
    String name = specifier.substring(PREFIX.length());
    if (Library.NODE_MODULES.contains(name) || Library.PREFIXED_MODULES.contains(name)) {
      return name;
    }
    throw new JsException(
        engine.codedError(
            ErrorKind.ERROR,
            "ERR_UNKNOWN_BUILTIN_MODULE",
            "No such built-in module: " + specifier));
  }

  private String importedName(String specifier) {
    String name = builtInName(specifier);
    if (name != null) {
      engine.loadTimes.payFor(name);
      return name;
    }
    boolean isFile = specifier.startsWith(".") || specifier.startsWith("/");
    String missing =
        isFile
            ? "module '" + specifier.replaceFirst("^\\./", ProcessSetup.FOLDER + "/")
            : "package '" + specifier;
    throw new JsException(
        engine.codedError(
            ErrorKind.ERROR,
            "ERR_MODULE_NOT_FOUND",
            "Cannot find " + missing + "' imported from " + engine.setup.path()));
  }

  Value importNow(String specifier, Value export) {
    String name = importedName(specifier);
    if (!(export instanceof JsString key)) {
      return namespace(name);
    }
    JsObject exports = realm.toObject(library(name));
    if (key.toString().equals("default")) {
      return exports;
    }
    if (absences.lacksExport(name, key.toString())) {
      lastMissing = name + "." + key;
    } else if (exports.hasOwn(key) || (name.equals("process") && exports.has(key))) {
      return exports.get(key);
    }
    throw new JsException(
        ErrorKind.SYNTAX,
        "The requested module '" + specifier + "' does not provide an export named '" + key + "'");
  }

  private JsObject namespace(String name) {
    JsObject namespace = namespaces.get(name);
    if (namespace == null) {
      JsObject exports = realm.toObject(library(name));
      namespace = new JsObject(null);
      for (PropertyKey key : exports.ownKeys()) {
        Property property = requireNonNull(exports.ownProperty(key));
        // Accessors are copied unread, since reading one that is unsupported stops the run.
        if (key instanceof JsString && (property.isEnumerable() || property.isAccessor())) {
          namespace.define(key, property.without(Property.WRITABLE));
        }
      }
      namespace.define(string("default"), Property.data(exports, Property.ENUMERABLE));
      namespace.define(JsSymbol.TO_STRING_TAG, Property.data(string("Module"), 0));
      namespaces.put(name, namespace);
    }
    return namespace;
  }

  Value importLater(Value specifier) {
    Capability result = realm.promises().capabilityOf(realm.promises().constructor());
    Release.Loader loader = engine.release.loader();
    if (!engine.setup.runtime().hasEsModules()) {
      result.reject(realm.newError(ErrorKind.ERROR, "Not supported"));
      return result.promise();
    }
    try {
      String name = importedName(Conversions.toText(specifier));
      int generations =
          namespaces.containsKey(name) ? loader.repeatedImport() : loader.firstImport();
      JsObject namespace = namespace(name);
      settleImport(generations, () -> result.resolve(namespace));
    } catch (JsException e) {
      Value error = realm.thrownBy(e);
      settleImport(loader.repeatedImport() - SAVED_BY_A_FAILED_IMPORT, () -> result.reject(error));
    }
    return result.promise();
  }

  /** The count matters only if the program has microtasks of its own towards the end of it. */
  private void settleImport(int generations, Runnable settle) {
    Span origin = engine.callbacks.origin();
    engine.afterMicrotasks(
        generations - DOUBT_ABOUT_AN_IMPORT,
        () -> {
          if (engine.loop.backlog().in(Lane.MICROTASK).total() > 0) {
            engine.tracer.recorder().sideFacts().note(Note.Kind.IMPORT_MICROTASKS, origin);
          }
          engine.afterMicrotasks(DOUBT_ABOUT_AN_IMPORT, settle);
        });
  }

  JsObject importMeta() {
    if (meta == null) {
      meta = new JsObject(null);
      meta.put("dirname", string(ProcessSetup.FOLDER));
      meta.put("filename", string(engine.setup.path()));
      meta.put("main", TRUE);
      meta.put(
          "url",
          realm.invoke(
              realm.global(), string("encodeURI"), string("file://" + engine.setup.path())));
      Builtin.install(
          realm, meta, () -> List.of(Builtin.unsupportedMethod("import.meta", "resolve")));
      hideNewerMembers("import.meta", meta);
    }
    return meta;
  }
}
