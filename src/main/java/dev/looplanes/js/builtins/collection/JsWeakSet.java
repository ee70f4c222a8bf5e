package dev.looplanes.js.builtins.collection;

import dev.looplanes.js.value.JsObject;

/** A WeakSet. */
public final class JsWeakSet extends JsWeakCollection {
  JsWeakSet(JsObject prototype) {
    super(prototype);
  }
}
