package dev.looplanes.js.builtins.collection;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import java.util.List;
import java.util.Map;

/** A Set. */
public final class JsSet extends JsCollection {
  public JsSet(JsObject prototype) {
    super(prototype);
  }

  public void add(Value member) {
    insert(member, withoutNegativeZero(member));
  }

  /** A copy. */
  public List<Value> members() {
    return entries().stream().map(Map.Entry::getKey).toList();
  }
}
