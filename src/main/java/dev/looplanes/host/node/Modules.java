package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.LoadedScripts;
import dev.looplanes.host.bridge.Refusals;
import dev.looplanes.host.bridge.Scripts;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Note;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thread's built-in modules, and its two loaders of files. */
final class Modules {
  static final String PREFIX = "node:";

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
  private final ModuleFiles files;
  private final CommonJsLoader commonJs;
  private final EsModuleLoader esModules;
  private final JsObject primitives;
  private final Absences absences;
  private final Refusals refusals;
  private String lastMissing = "";
  private @Nullable Span blamed;

  Modules(Engine engine) {
    this.engine = engine;
    this.realm = engine.realm;
    this.absences = Absences.of(engine.setup.runtime());
    this.refusals =
        new Refusals(
            realm,
            engine.setup.runtime(),
            engine.files,
            () -> engine.note(Note.Kind.MISSING_FIELDS));
    this.primitives = new JsObject(null);
    this.scripts = new LoadedScripts(realm, primitives, this::codeOf, this::hideNewerMembers);
    Builtin.install(realm, primitives, () -> Primitives.all(engine));
    Packages packages = new Packages(engine);
    this.files = new ModuleFiles(engine, packages);
    this.commonJs = new CommonJsLoader(engine, packages, files);
    this.esModules = new EsModuleLoader(engine, packages, files, commonJs);
  }

  ModuleFiles files() {
    return files;
  }

  CommonJsLoader commonJs() {
    return commonJs;
  }

  EsModuleLoader esModules() {
    return esModules;
  }

  /** Names the code that the loader is reading, which no frame stands at, in case the run stops. */
  void blame(@Nullable Span span) {
    blamed = engine.files.ifShown(span);
  }

  /** That code, or else the expression that is at work. */
  @Nullable Span culprit() {
    return blamed != null ? blamed : engine.files.ifShown(engine.callbacks.origin());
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

  /** The exports of a built-in module that the program asks for. */
  Value builtIn(String name) {
    engine.loadTimes.payFor(name);
    return library(name);
  }

  boolean lacksExport(String module, String name) {
    boolean lacks = absences.lacksExport(module, name);
    lastMissing = lacks ? module + "." + name : lastMissing;
    return lacks;
  }

  /** Null for a package or a file. */
  @Nullable String builtInName(String specifier) {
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
}
