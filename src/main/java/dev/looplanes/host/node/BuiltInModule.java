package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of Node's own modules, as {@code import} sees it. */
final class BuiltInModule extends ModuleRecord {
  private final Modules modules;
  private final String name;
  private final JsObject exports;
  private final Map<String, Cell> cells = new HashMap<>();

  BuiltInModule(Engine engine, String name) {
    super(Modules.PREFIX + name);
    this.modules = engine.modules;
    this.name = name;
    this.exports = engine.realm.toObject(modules.builtIn(name));
    cells.put("default", new Cell(exports));
  }

  @Override
  @Nullable Cell resolveExport(String export, Set<Search> searches) {
    JsString key = string(export);
    if (!cells.containsKey(export)
        && !modules.lacksExport(name, export)
        && (exports.hasOwn(key) || (name.equals("process") && exports.has(key)))) {
      cells.put(export, new Cell(exports.get(key)));
    }
    return cells.get(export);
  }

  /** Reads an export on behalf of the running code, which stops the run if it is not modelled. */
  void touch(JsString export) {
    Property property = exports.find(export);
    if (property != null && property.isAccessor()) {
      property.read(exports);
    }
  }

  @Override
  Set<String> exportedNames(Set<ModuleRecord> visited) {
    return exports.enumerableKeys().stream().map(JsString::toString).collect(Collectors.toSet());
  }

  @Override
  JsObject newNamespace() {
    JsObject namespace = new JsObject(null);
    for (PropertyKey key : exports.ownKeys()) {
      Property property = requireNonNull(exports.ownProperty(key));
      // Accessors are copied unread, since reading one that is unsupported stops the run.
      if (key instanceof JsString && (property.isEnumerable() || property.isAccessor())) {
        namespace.define(key, property.without(Property.WRITABLE));
      }
    }
    namespace.define(string("default"), Property.data(exports, Property.ENUMERABLE));
    namespace.define(JsSymbol.TO_STRING_TAG, Property.data(string("Module"), 0));
    return namespace;
  }
}
