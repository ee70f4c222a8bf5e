package dev.looplanes.js.builtins.collection;

import dev.looplanes.js.value.JsObject;

/** A WeakMap. */
public final class JsWeakMap extends JsWeakCollection {
  JsWeakMap(JsObject prototype) {
    super(prototype);
  }
}
