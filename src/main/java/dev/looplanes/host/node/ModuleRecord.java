package dev.looplanes.host.node;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Anything that can be imported, as ECMA-262's Module Record. */
abstract sealed class ModuleRecord permits SourceModule, SyntheticModule, BuiltInModule {
  /** What a name resolves to if two {@code export *} give different things for it. */
  static final Cell AMBIGUOUS = new Cell(null);

  /** A name that is being looked for in a module, so that a cycle of re-exports ends. */
  record Search(ModuleRecord module, String name) {}

  final String url;

  /** What its body threw, or that of a module that it imports. Every later import throws it too. */
  @Nullable JsException error;

  /** Whether the loader has been through it and all that it imports. */
  boolean isLinked;

  /** The imports that wait for the first {@code import()} of it to get that far, if one is. */
  @Nullable List<Runnable> laterImports;

  private @Nullable Cell namespace;

  ModuleRecord(String url) {
    this.url = url;
  }

  /** ResolveExport: the variable, or {@link #AMBIGUOUS}, or null. */
  abstract @Nullable Cell resolveExport(String name, Set<Search> searches);

  /** GetExportedNames. */
  abstract Set<String> exportedNames(Set<ModuleRecord> visited);

  /** Whether it runs to its end at once, with none of the program's own code. */
  boolean runsUnseen() {
    return true;
  }

  /** The modules that it imports, in order. */
  List<ModuleRecord> imported() {
    return List.of();
  }

  final SortedMap<String, Cell> exports() {
    SortedMap<String, Cell> exports = new TreeMap<>();
    for (String name : exportedNames(new HashSet<>())) {
      Cell cell = resolveExport(name, new HashSet<>());
      if (cell != null && cell != AMBIGUOUS) {
        exports.put(name, cell);
      }
    }
    return exports;
  }

  JsObject newNamespace() {
    return new Namespace(exports());
  }

  final Value namespace() {
    return requireNonNull(namespaceCell().value);
  }

  /** A module may export its own namespace, so the cell can be had while that is being made. */
  final Cell namespaceCell() {
    if (namespace == null) {
      namespace = new Cell(null);
      namespace.value = newNamespace();
    }
    return namespace;
  }
}
