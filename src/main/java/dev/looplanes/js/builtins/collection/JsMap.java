package dev.looplanes.js.builtins.collection;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;

/** A Map. */
public final class JsMap extends JsCollection {
  public JsMap(JsObject prototype) {
    super(prototype);
  }

  /** {@code undefined} if the key is absent. */
  public Value valueAt(Value key) {
    Link link = linkOf(key);
    return link == null ? UNDEFINED : link.value();
  }

  public void store(Value key, Value value) {
    insert(key, value);
  }
}
