package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.node.ModuleEvaluator.Demand;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Capability;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.Trigger.Import.Cue;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The three ways into ES modules, and when each gets there: the entry, {@code import()} and {@code
 * require}.
 */
final class EsModuleLoader {
  private static final List<String> TRIPS_OF_A_READ = List.of("open", "stat", "read", "close");
  private static final List<String> TRIPS_FOR_COMMONJS = List.of("compile", "scan");
  private static final long TRIP = 50_000;

  // All are in generations of microtasks, as measured on Node 24.
  private static final int PER_LEVEL_OF_IMPORTS = 2;
  private static final int FROM_BODY_TO_RESULT = 5;
  private static final int SAVED_BY_A_FAILED_SEARCH = 3;
  private static final int SAVED_BY_AN_EARLY_THROW = 1;
  private static final int DOUBT_ABOUT_AN_IMPORT = 2;

  private final Engine engine;
  private final Realm realm;
  private final ImportResolver resolver;
  private final CommonJsLoader commonJs;
  private final ModuleGraph graph;
  private final ModuleEvaluator evaluator;
  private final Map<String, JsObject> metas = new HashMap<>();
  private boolean isEntryPending;

  EsModuleLoader(Engine engine, Packages packages, ModuleFiles files, CommonJsLoader commonJs) {
    this.engine = engine;
    this.realm = engine.realm;
    this.commonJs = commonJs;
    this.resolver = new ImportResolver(engine, packages);
    this.graph = new ModuleGraph(engine, resolver, files, commonJs);
    this.evaluator = new ModuleEvaluator(engine);
  }

  /** Whether the entry, or something that it imports, is still at an {@code await}. */
  boolean isEntryPending() {
    return isEntryPending;
  }

  /**
   * The loader is a promise chain, so the body is a microtask and its own microtasks precede its
   * ticks.
   */
  void start(ModuleFiles.Loaded file) {
    ModuleRecord entry = graph.add(engine.setup.location(), file);
    Set<ModuleRecord> fetched;
    try {
      fetched = graph.fetchAllFrom(entry);
      graph.link(fetched);
    } catch (JsException e) {
      report(e);
      return;
    }
    isEntryPending = true;
    boolean isAlone =
        fetched.stream().allMatch(module -> module.equals(entry) || module.runsUnseen());
    Runnable onEnd =
        () -> {
          isEntryPending = false;
          JsException error = entry.error;
          if (error != null) {
            CrashHints.explainModuleScope(realm.thrownBy(error));
            engine.afterMicrotasks(engine.release.loader().toReport(), () -> report(error));
          }
        };
    readOnThePool(tripsFor(entry, fetched).iterator(), () -> queue(entry, file, isAlone, onEnd));
  }

  /** An entry is alone if nothing that it imports is shown or holds it up. */
  private void queue(ModuleRecord entry, ModuleFiles.Loaded file, boolean isAlone, Runnable onEnd) {
    if (isAlone) {
      Span span = file.code().header().span();
      engine
          .loop
          .queues()
          .addMicrotask(
              new Purpose(TaskKind.MODULE_BODY, span.file(), Trigger.none(), span, null, false),
              Event.Queued.Cause.CALL,
              () -> evaluator.evaluate(entry, null, onEnd));
    } else {
      Demand demand = new Demand(new Trigger.Import(Cue.IMPORTS_HAVE_RUN, ""), null);
      engine.afterMicrotasks(1, () -> evaluator.evaluate(entry, demand, onEnd));
    }
  }

  private void report(JsException error) {
    engine.failures.uncaught(realm.thrownBy(error), error.site(), Failures.Origin.MODULE_BODY);
  }

  /**
   * An older Node reads the ES modules of one level of imports side by side, and waits two turns to
   * find the names in a CommonJS file.
   */
  private List<String> tripsFor(ModuleRecord root, Set<ModuleRecord> unread) {
    List<String> trips = new ArrayList<>();
    if (!engine.release.has(Quirk.READS_MODULES_ON_THE_POOL)) {
      return trips;
    }
    Set<ModuleRecord> left = new HashSet<>(unread);
    List<ModuleRecord> level = List.of(root);
    while (!level.isEmpty()) {
      List<ModuleRecord> next = new ArrayList<>();
      boolean reads = false;
      for (ModuleRecord module : level) {
        if (left.remove(module)) {
          reads |= module instanceof SourceModule && module.url.startsWith(ModulePaths.FILE_SCHEME);
          next.addAll(module.imported());
        }
      }
      trips.addAll(reads ? TRIPS_OF_A_READ : List.of());
      level = next;
    }
    if (unread.stream().anyMatch(SyntheticModule.class::isInstance)) {
      trips.addAll(TRIPS_FOR_COMMONJS);
    }
    return trips;
  }

  private void readOnThePool(Iterator<String> trips, Runnable whenRead) {
    if (!trips.hasNext()) {
      whenRead.run();
      return;
    }
    String operation = trips.next();
    engine
        .loop
        .pool()
        .submit(
            operation,
            Variation.POOL,
            TRIP,
            new Purpose(TaskKind.IO_TRIP, operation, new Trigger.ModuleLoader(), null, null, false),
            () -> readOnThePool(trips, whenRead));
  }

  /** What {@code import()} gives. */
  Value importLater(Value specifier, Value options, String referrer) {
    DynamicImport request = new DynamicImport();
    if (!engine.setup.runtime().hasEsModules()) {
      request.result.reject(realm.newError(ErrorKind.ERROR, "Not supported"));
      return request.result.promise();
    }
    try {
      request.begin(graph.fetch(Conversions.toText(specifier), typeIn(options), referrer));
    } catch (JsException e) {
      request.fail(engine.release.loader().repeatedImport() - SAVED_BY_A_FAILED_SEARCH, e);
    }
    return request.result.promise();
  }

  private static @Nullable String typeIn(Value options) {
    if (options.isUndefined()) {
      return null;
    }
    if (!(options instanceof JsObject given)) {
      throw JsException.typeError("The second argument of import() must be an object");
    }
    return given.get("with") instanceof JsObject attributes
            && attributes.get("type") instanceof JsString type
        ? type.toString()
        : null;
  }

  /** One call of {@code import()}, on its way through the loader's microtasks. */
  private final class DynamicImport {
    final Capability result = realm.promises().capabilityOf(realm.promises().constructor());
    private final @Nullable Span origin = engine.callbacks.origin();
    private final Value context = realm.asyncContext();

    void begin(ModuleRecord module) {
      Release.Loader loader = engine.release.loader();
      Set<ModuleRecord> fetched = graph.fetchAllFrom(module);
      if (module.laterImports != null) {
        module.laterImports.add(() -> evaluate(module, fetched));
        return;
      }
      if (module.isLinked) {
        engine.afterMicrotasks(
            loader.repeatedImport() - FROM_BODY_TO_RESULT, () -> evaluate(module, fetched));
        return;
      }
      if (engine.release.has(Quirk.OLDER_LOADER) && !(module instanceof BuiltInModule)) {
        engine.note(Note.Kind.OLDER_IMPORT);
      }
      List<Runnable> imports = new ArrayList<>(List.of(() -> evaluate(module, fetched)));
      module.laterImports = imports;
      int generations =
          loader.firstImport()
              - FROM_BODY_TO_RESULT
              + PER_LEVEL_OF_IMPORTS * ModuleGraph.depthOf(module, new HashMap<>());
      readOnThePool(
          tripsFor(module, fetched).iterator(),
          () ->
              engine.afterMicrotasks(
                  generations,
                  () -> {
                    module.laterImports = null;
                    imports.forEach(Runnable::run);
                  }));
    }

    private void evaluate(ModuleRecord module, Set<ModuleRecord> fetched) {
      realm.setAsyncContext(context);
      try {
        graph.link(fetched);
      } catch (JsException e) {
        fail(FROM_BODY_TO_RESULT - SAVED_BY_AN_EARLY_THROW, e);
        return;
      }
      boolean runsCommonJs = module instanceof SyntheticModule script && !script.hasBegun;
      evaluator.evaluate(
          module,
          new Demand(new Trigger.Import(Cue.CALLED_FOR, ""), origin),
          () -> {
            if (module.error != null) {
              fail(
                  FROM_BODY_TO_RESULT - (runsCommonJs ? SAVED_BY_AN_EARLY_THROW : 0), module.error);
            } else {
              settle(FROM_BODY_TO_RESULT, () -> result.resolve(module.namespace()));
            }
          });
    }

    void fail(int generations, JsException e) {
      Value error = realm.thrownBy(e);
      settle(generations, () -> result.reject(error));
    }

    /** The count matters only if the program has microtasks of its own towards the end of it. */
    private void settle(int generations, Runnable settle) {
      engine.afterMicrotasks(
          generations - DOUBT_ABOUT_AN_IMPORT,
          () -> {
            if (engine.loop.backlog().in(Lane.MICROTASK).total() > 0) {
              engine.tracer.recorder().sideFacts().note(Note.Kind.IMPORT_MICROTASKS, origin);
            }
            engine.afterMicrotasks(DOUBT_ABOUT_AN_IMPORT, settle);
          });
    }
  }

  /** What {@code require} gives for an ES module. It runs at once, so nothing in it may await. */
  Value require(String path, ModuleFiles.Loaded file, String from) {
    if (engine.release.has(Quirk.OLDER_LOADER)) {
      throw engine.failure(
          ErrorKind.ERROR,
          "ERR_REQUIRE_ESM",
          "require() of ES Module " + path + " from " + from + " not supported.");
    }
    ModuleRecord module = graph.add(ModulePaths.urlOf(path), file);
    graph.link(graph.fetchAllFrom(module));
    checkRequirable(module, path, from);
    evaluator.evaluate(module, null, () -> {});
    if (module.error != null) {
      throw module.error;
    }
    SortedMap<String, Cell> exports = module.exports();
    Cell whole = exports.get(SyntheticModule.WHOLE);
    if (whole != null && whole.value != null) {
      return whole.value;
    }
    // The mark tells code that was compiled from ES modules where the default export is.
    return exports.containsKey("default")
            && exports.putIfAbsent("__esModule", new Cell(TRUE)) == null
        ? new Namespace(exports)
        : module.namespace();
  }

  private void checkRequirable(ModuleRecord root, String path, String from) {
    Set<ModuleRecord> seen = new HashSet<>(Set.of(root));
    Deque<ModuleRecord> unchecked = new ArrayDeque<>(seen);
    String cycle = null;
    while (!unchecked.isEmpty()) {
      ModuleRecord next = unchecked.remove();
      if (next instanceof SourceModule module && module.hasTopLevelAwait()) {
        throw engine.failure(
            ErrorKind.ERROR,
            "ERR_REQUIRE_ASYNC_MODULE",
            "require() cannot be used on an ESM graph with top-level await. Use import() instead. To see where the top-level await comes from, use --experimental-print-required-tla.\n  From %s \n  Requiring %s "
                .formatted(from, path));
      }
      String file = ModulePaths.pathOf(next.url);
      if (next instanceof SourceModule module && module.status == SourceModule.Status.EVALUATING) {
        cycle = "Cannot require() ES Module " + file + " in a cycle. (from " + from + ")";
      } else if (next instanceof SyntheticModule && commonJs.isRunning(file)) {
        cycle = "Cannot import CommonJS Module " + file + " in a cycle. (from " + path + ")";
      }
      next.imported().stream().filter(seen::add).forEach(unchecked::add);
    }
    if (cycle != null) {
      throw engine.failure(ErrorKind.ERROR, "ERR_REQUIRE_CYCLE_MODULE", cycle);
    }
  }

  /** A body begins with this for each of its imports, so that a refusal has the import's line. */
  void touch(String specifier, Value name) {
    String url = specifier.startsWith(Modules.PREFIX) ? specifier : Modules.PREFIX + specifier;
    if (name instanceof JsString export && graph.known(url) instanceof BuiltInModule module) {
      module.touch(export);
    }
  }

  JsObject importMeta(String url) {
    return metas.computeIfAbsent(url, this::newMeta);
  }

  private JsObject newMeta(String url) {
    JsObject meta = new JsObject(null);
    if (url.startsWith(ModulePaths.FILE_SCHEME)) {
      meta.put("dirname", string(ModulePaths.parentOf(ModulePaths.pathOf(url))));
      meta.put("filename", string(ModulePaths.pathOf(url)));
    }
    meta.put("main", bool(url.equals(engine.setup.location())));
    meta.put(
        "resolve",
        realm.newFunction("resolve", 1, call -> string(resolver.locate(call.textAt(0), url))));
    meta.put("url", string(url));
    engine.modules.hideNewerMembers("import.meta", meta);
    return meta;
  }
}
