package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.number;

/** A function's {@code arguments}. Unlike V8's in sloppy code, it is not tied to the parameters. */
public final class JsArguments extends JsObject {
  public JsArguments(JsObject prototype, Value[] values, Value iteratorMethod) {
    super(prototype);
    for (int i = 0; i < values.length; i++) {
      put(Keys.ofIndex(i), values[i]);
    }
    putHidden(Keys.LENGTH, number(values.length));
    putHidden(JsSymbol.ITERATOR, iteratorMethod);
  }
}
