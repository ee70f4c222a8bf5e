package dev.looplanes.host.node;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import java.util.Set;

/** {@code process.env}, which turns whatever it is given into a string. */
final class EnvironmentVariables extends JsObject {
  private static final Set<String> NAMES_OF_UTC = Set.of("UTC", "Etc/UTC");

  EnvironmentVariables(Realm realm) {
    super(realm.prototype(Intrinsic.OBJECT));
  }

  @Override
  public void define(PropertyKey key, Property property) {
    overwrite(key, property, property.value());
  }

  @Override
  protected void overwrite(PropertyKey key, Property property, Value value) {
    JsString text = Conversions.toJsString(value);
    if (key.toString().equals("TZ") && !NAMES_OF_UTC.contains(text.toString())) {
      // Node would give every later date in that zone.
      throw new Halt.Unsupported("process.env.TZ");
    }
    super.define(key, Property.data(text, Property.PLAIN));
  }
}
