package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.NativeIterator;
import dev.looplanes.js.vm.Realm;
import org.jspecify.annotations.Nullable;

/** An iterator over an array, which sees elements that are added meanwhile. */
final class ArrayIterator extends NativeIterator {
  private final Realm realm;
  private final IterationKind kind;
  private @Nullable JsObject source;
  private long nextIndex;

  ArrayIterator(Call call, IterationKind kind) {
    super(call.realm().prototype(Intrinsic.ARRAY_ITERATOR));
    this.realm = call.realm();
    this.kind = kind;
    this.source = realm.toObject(call.receiver());
  }

  @Override
  public @Nullable Value advance() {
    JsObject array = source;
    if (array == null || nextIndex >= Conversions.lengthOf(array)) {
      source = null;
      return null;
    }
    long index = nextIndex++;
    return switch (kind) {
      case KEYS -> number((double) index);
      case VALUES -> array.getIndex(index);
      case ENTRIES -> realm.newArray(number((double) index), array.getIndex(index));
    };
  }
}
