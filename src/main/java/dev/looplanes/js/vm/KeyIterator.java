package dev.looplanes.js.vm;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code for … in} goes through: the keys at its start that are still there when reached. */
final class KeyIterator extends NativeIterator {
  private static final int HOLDER_OVERHEAD = 20;

  private final JsObject object;
  private final Deque<JsString> keys = new ArrayDeque<>();

  KeyIterator(Realm realm, Value source) {
    super(realm.prototype(Intrinsic.ARRAY_ITERATOR));
    this.object = source.isNullish() ? new JsObject(null) : realm.toObject(source);
    Set<PropertyKey> shadowed = new HashSet<>();
    for (JsObject holder = object; holder != null; holder = holder.prototype()) {
      realm.meter().spendOverhead(HOLDER_OVERHEAD);
      for (PropertyKey key : holder.ownKeys()) {
        realm.charge(2);
        if (shadowed.add(key) && key instanceof JsString name && holder.hasEnumerable(key)) {
          keys.add(name);
        }
      }
    }
  }

  @Override
  public @Nullable Value advance() {
    JsString key = keys.poll();
    while (key != null && !object.has(key)) {
      key = keys.poll();
    }
    return key;
  }
}
