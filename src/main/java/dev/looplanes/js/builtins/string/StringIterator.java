package dev.looplanes.js.builtins.string;

import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.NativeIterator;
import dev.looplanes.js.vm.Realm;
import org.jspecify.annotations.Nullable;

/** An iterator over a string's code points. */
final class StringIterator extends NativeIterator {
  private final String text;
  private int position;

  StringIterator(Realm realm, String text) {
    super(realm.prototype(Intrinsic.STRING_ITERATOR));
    this.text = text;
  }

  @Override
  public @Nullable Value advance() {
    if (position == text.length()) {
      return null;
    }
    int start = position;
    position = text.offsetByCodePoints(start, 1);
    return Texts.part(text, start, position);
  }
}
