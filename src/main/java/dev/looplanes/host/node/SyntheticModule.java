package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A CommonJS or JSON file, as {@code import} sees it. Its exports are copied once it has run. */
final class SyntheticModule extends ModuleRecord {
  static final String WHOLE = "module.exports";

  /** Absent for JSON. */
  final ModuleFiles.@Nullable Loaded file;

  private final Map<String, Cell> cells = new HashMap<>();
  private final Supplier<Value> load;
  boolean hasBegun;

  SyntheticModule(
      String url, ModuleFiles.@Nullable Loaded file, Set<String> names, Supplier<Value> load) {
    super(url);
    this.file = file;
    this.load = load;
    names.forEach(name -> cells.put(name, new Cell(UNDEFINED)));
    cells.put("default", new Cell(UNDEFINED));
  }

  @Override
  boolean runsUnseen() {
    return file == null || file.isInAPackage();
  }

  void evaluate() {
    Value whole = load.get();
    cells.forEach(
        (name, cell) -> {
          if (name.equals("default") || name.equals(WHOLE)) {
            cell.value = whole;
          } else if (whole instanceof JsObject exports && exports.hasOwn(string(name))) {
            cell.value = exports.get(name);
          }
        });
  }

  @Override
  @Nullable Cell resolveExport(String name, Set<Search> searches) {
    return cells.get(name);
  }

  @Override
  Set<String> exportedNames(Set<ModuleRecord> visited) {
    return cells.keySet();
  }
}
