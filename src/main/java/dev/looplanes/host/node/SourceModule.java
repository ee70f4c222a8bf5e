package dev.looplanes.host.node;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.ExportEntry;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.ModuleScope;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An ES module, as ECMA-262's Source Text Module Record. */
final class SourceModule extends ModuleRecord {
  private static final int WORK_PER_LOOKUP = 30;

  enum Status {
    NEW,
    EVALUATING,
    EVALUATING_ASYNC,
    EVALUATED
  }

  /** An import whose module, or that one's cycle, has yet to finish. */
  record Wait(SourceModule imported, Span request) {}

  final ModuleFiles.Loaded file;
  final ModuleScope scope;

  /** What each of its imports has led to, in the order of the text. */
  final Map<Statement.Import, ModuleRecord> requests = new LinkedHashMap<>();

  private final Realm realm;
  private final Map<String, ExportEntry> named = new HashMap<>();
  private final List<Statement.Import> stars = new ArrayList<>();
  private @Nullable Closure body;

  // The fields of evaluation, under the specification's names.
  Status status = Status.NEW;
  int dfsIndex;
  int dfsAncestorIndex;
  SourceModule cycleRoot = this;

  /** From 1 while it is waiting or awaiting; otherwise 0. */
  int asyncOrder;

  int pendingAsyncDependencies;
  final List<SourceModule> asyncParents = new ArrayList<>();

  final Deque<Wait> shownWaits = new ArrayDeque<>();

  /** Those who hear when it, and all that it imports, has finished or failed. */
  final List<Runnable> waiters = new ArrayList<>();

  SourceModule(Realm realm, String url, ModuleFiles.Loaded file) {
    super(url);
    this.realm = realm;
    this.file = file;
    this.scope = new ModuleScope(realm);
    Map<String, ExportEntry> passedOn = new HashMap<>();
    for (Statement.Import request : imports()) {
      for (Statement.ImportBinding binding : request.bindings()) {
        passedOn.put(
            binding.local(),
            new ExportEntry(binding.span(), binding.local(), binding.imported(), request));
      }
    }
    for (ExportEntry export : file.program().exports()) {
      if (export.name() == null) {
        stars.add(requireNonNull(export.from()));
      } else {
        named.put(
            export.name(),
            export.from() == null ? passedOn.getOrDefault(export.binding(), export) : export);
      }
    }
  }

  List<Statement.Import> imports() {
    return file.program().body().stream()
        .filter(Statement.Import.class::isInstance)
        .map(Statement.Import.class::cast)
        .toList();
  }

  boolean hasTopLevelAwait() {
    return file.code().header().script().hasTopLevelAwait();
  }

  @Override
  boolean runsUnseen() {
    return file.isInAPackage() && !hasTopLevelAwait();
  }

  Closure body() {
    return requireNonNull(body);
  }

  @Override
  List<ModuleRecord> imported() {
    return List.copyOf(requests.values());
  }

  private ModuleRecord moduleOf(Statement.Import request) {
    return requireNonNull(requests.get(request));
  }

  @Override
  @Nullable Cell resolveExport(String name, Set<Search> searches) {
    realm.meter().spendOverhead(WORK_PER_LOOKUP);
    if (!searches.add(new Search(this, name))) {
      return null;
    }
    ExportEntry export = named.get(name);
    if (export != null) {
      return export.from() == null
          ? scope.cell(requireNonNull(export.binding()))
          : resolveIn(export.from(), export.binding(), searches);
    }
    Cell found = null;
    for (Statement.Import star : name.equals("default") ? List.<Statement.Import>of() : stars) {
      Cell cell = moduleOf(star).resolveExport(name, searches);
      if (cell != null && found != null && cell != found) {
        return AMBIGUOUS;
      }
      found = cell != null ? cell : found;
    }
    return found;
  }

  private @Nullable Cell resolveIn(
      Statement.Import request, @Nullable String name, Set<Search> searches) {
    ModuleRecord module = moduleOf(request);
    return name == null ? module.namespaceCell() : module.resolveExport(name, searches);
  }

  @Override
  Set<String> exportedNames(Set<ModuleRecord> visited) {
    Set<String> names = new HashSet<>();
    if (visited.add(this)) {
      stars.forEach(star -> names.addAll(moduleOf(star).exportedNames(visited)));
      names.remove("default");
      names.addAll(named.keySet());
      realm.meter().spendOverhead((long) WORK_PER_LOOKUP * names.size());
    }
    return names;
  }

  /** InitializeEnvironment: binds its imports and makes its hoisted functions. */
  void initialize(ModuleFiles files) {
    if (body != null) {
      return;
    }
    for (Statement.Import request : requests.keySet()) {
      for (Statement.ImportBinding binding : request.bindings()) {
        scope.bind(binding.local(), demand(request, binding.imported(), binding.span(), files));
      }
    }
    for (ExportEntry export : file.program().exports()) {
      if (export.from() != null && export.binding() != null) {
        demand(export.from(), export.binding(), export.span(), files);
      }
    }
    body = scope.instantiate(file.code());
  }

  private Cell demand(
      Statement.Import request, @Nullable String name, Span where, ModuleFiles files) {
    Cell cell = resolveIn(request, name, new HashSet<>());
    if (cell == null || cell == AMBIGUOUS) {
      throw missing(request, requireNonNull(name), cell != null, where, files);
    }
    return cell;
  }

  private JsException missing(
      Statement.Import request, String name, boolean isAmbiguous, Span where, ModuleFiles files) {
    String module = "The requested module '" + request.specifier() + "'";
    if (moduleOf(request) instanceof SyntheticModule other && other.file != null) {
      return files.syntaxError(
          """
          Named export '%s' not found. %s is a CommonJS module, which may not support all module.exports as named exports.
          CommonJS modules can always be imported via the default export, for example using:

          import pkg from '%s';
          const { %s } = pkg;
          """
              .formatted(name, module, request.specifier(), name),
          where);
    }
    return files.syntaxError(
        module
            + (isAmbiguous
                ? " contains conflicting star exports for name '"
                : " does not provide an export named '")
            + name
            + "'",
        where);
  }
}
