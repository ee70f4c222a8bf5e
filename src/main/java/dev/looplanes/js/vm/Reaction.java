package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/** A job that waits for a promise to settle. */
abstract class Reaction extends PromiseJob {
  @Nullable Reaction next;
  boolean rejected;
  Value argument = UNDEFINED;

  Reaction(Realm realm, @Nullable Span origin) {
    super(realm, origin);
  }
}
