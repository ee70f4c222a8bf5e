package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** What {@code import * as} gives: each export's value of the moment, by its name. */
final class Namespace extends JsObject {
  private final SortedMap<String, Cell> exports;

  Namespace(SortedMap<String, Cell> exports) {
    super(null);
    this.exports = exports;
    exports.forEach((name, cell) -> define(string(name), propertyOf(name, cell)));
    define(JsSymbol.TO_STRING_TAG, Property.data(string("Module"), 0));
    preventExtensions();
  }

  @Override
  public @Nullable Property ownProperty(PropertyKey key) {
    Cell cell = key instanceof JsString ? exports.get(key.toString()) : null;
    if (cell != null) {
      define(key, propertyOf(key.toString(), cell));
    }
    return super.ownProperty(key);
  }

  private static Property propertyOf(String name, Cell cell) {
    Value value = cell.value;
    return value != null
        ? Property.data(value, Property.ENUMERABLE)
        : Property.onFirstRead(
            () -> {
              throw Cell.uninitialized(string(name));
            },
            Property.ENUMERABLE);
  }
}
