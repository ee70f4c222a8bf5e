package dev.looplanes.js.builtins.collection;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a WeakMap and a WeakSet share. An entry is kept on its key, under a private name, so it
 * stops counting against the heap when the key does.
 */
public abstract sealed class JsWeakCollection extends JsObject permits JsWeakMap, JsWeakSet {
  private final JsSymbol slot = JsSymbol.privateName("#entry");

  /** A symbol has no properties, so an object stands in for it. */
  private final Map<Value, JsObject> symbolHolders = new HashMap<>();

  JsWeakCollection(JsObject prototype) {
    super(prototype);
  }

  @Nullable Value lookUp(Value key) {
    JsObject holder = holderOf(key);
    Property entry = holder == null ? null : holder.ownProperty(slot);
    return entry == null ? null : entry.value();
  }

  void insert(Value key, Value value) {
    JsObject holder =
        key instanceof JsObject object
            ? object
            : symbolHolders.computeIfAbsent(key, symbol -> new JsObject(null));
    holder.putHidden(slot, value);
  }

  boolean remove(Value key) {
    JsObject holder = holderOf(key);
    return holder != null && holder.hasOwn(slot) && holder.delete(slot);
  }

  private @Nullable JsObject holderOf(Value key) {
    return key instanceof JsObject object ? object : symbolHolders.get(key);
  }
}
