package dev.looplanes.host.browser;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object such as {@code dataset}, whose properties are kept elsewhere. Its keeper has the
 * methods {@code read}, {@code write} and {@code keys}; {@code undefined} stands for no property.
 * {@code read} may give a function, which is called if the value itself is wanted.
 */
final class View extends JsObject {
  private final Realm realm;
  private final Value keeper;

  View(Realm realm, JsObject prototype, Value keeper) {
    super(prototype);
    this.realm = realm;
    this.keeper = keeper;
  }

  @Override
  public @Nullable Property ownProperty(PropertyKey key) {
    Value value =
        key instanceof JsString name ? realm.invoke(keeper, string("read"), name) : UNDEFINED;
    if (value instanceof JsFunction later) {
      return Property.onFirstRead(() -> later.call(UNDEFINED), Property.PLAIN);
    }
    return value.isUndefined() ? null : Property.data(value, Property.PLAIN);
  }

  @Override
  public void define(PropertyKey key, Property property) {
    overwrite(key, property, property.value());
  }

  @Override
  protected void overwrite(PropertyKey key, Property property, Value value) {
    write(key, value.isUndefined() ? string("undefined") : value);
  }

  @Override
  public boolean delete(PropertyKey key) {
    write(key, UNDEFINED);
    return true;
  }

  private void write(PropertyKey key, Value value) {
    if (key instanceof JsString name) {
      realm.invoke(keeper, string("write"), name, value);
    }
  }

  @Override
  public List<PropertyKey> ownKeys() {
    JsObject names = realm.toObject(realm.invoke(keeper, string("keys")));
    List<PropertyKey> keys = new ArrayList<>();
    for (long i = 0; i < Conversions.lengthOf(names); i++) {
      keys.add(Conversions.toKey(names.getIndex(i)));
    }
    return keys;
  }
}
