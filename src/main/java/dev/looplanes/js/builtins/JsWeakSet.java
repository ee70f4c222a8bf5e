package dev.looplanes.js.builtins;

import dev.looplanes.js.value.JsObject;

/** A WeakSet. */
public final class JsWeakSet extends JsWeakCollection {
  JsWeakSet(JsObject prototype) {
    super(prototype);
  }
}
