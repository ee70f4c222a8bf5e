package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.number;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A primitive in an object, as {@code new Number(1)} makes. */
public final class JsWrapper extends JsObject {
  private final Value primitive;

  public JsWrapper(@Nullable JsObject prototype, Value primitive) {
    super(prototype);
    this.primitive = primitive;
  }

  public Value primitive() {
    return primitive;
  }

  @Override
  public @Nullable Property ownProperty(PropertyKey key) {
    if (primitive instanceof JsString text) {
      long index = key.arrayIndex();
      if (index >= 0 && index < text.length()) {
        return Property.data(
            Values.character(text.toString().charAt((int) index)), Property.ENUMERABLE);
      }
      if (Keys.LENGTH.equals(key)) {
        return Property.data(number(text.length()), 0);
      }
    }
    return super.ownProperty(key);
  }

  @Override
  public List<PropertyKey> ownKeys() {
    List<PropertyKey> keys = new ArrayList<>();
    if (primitive instanceof JsString text) {
      for (int index = 0; index < text.length(); index++) {
        Metering.charge(KEY_COST, BYTES_PER_KEY);
        keys.add(Keys.ofIndex(index));
      }
      keys.add(Keys.LENGTH);
    }
    super.ownKeys().stream()
        .filter(key -> !(primitive instanceof JsString && Keys.LENGTH.equals(key)))
        .forEach(keys::add);
    return keys;
  }
}
