package dev.looplanes.js.builtins.collection;

import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.NativeIterator;
import dev.looplanes.js.vm.Realm;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An iterator over a Map or a Set. */
public final class CollectionIterator extends NativeIterator {
  private final Realm realm;
  private final IterationKind kind;
  private final boolean isOfMap;
  private JsCollection.@Nullable Link position;

  CollectionIterator(Realm realm, JsCollection collection, IterationKind kind) {
    super(
        realm.prototype(
            collection instanceof JsMap ? Intrinsic.MAP_ITERATOR : Intrinsic.SET_ITERATOR));
    this.realm = realm;
    this.kind = kind;
    this.isOfMap = collection instanceof JsMap;
    this.position = collection.start();
  }

  public boolean isOfMap() {
    return isOfMap;
  }

  public IterationKind kind() {
    return kind;
  }

  /** The entries still to come, whatever the kind, without consuming them. */
  public List<Map.Entry<Value, Value>> remaining() {
    return position == null ? List.of() : position.entriesAfter();
  }

  @Override
  public @Nullable Value advance() {
    position = position == null ? null : position.following();
    if (position == null) {
      return null;
    }
    return switch (kind) {
      case KEYS -> position.key();
      case VALUES -> position.value();
      case ENTRIES -> realm.newArray(position.key(), position.value());
    };
  }
}
