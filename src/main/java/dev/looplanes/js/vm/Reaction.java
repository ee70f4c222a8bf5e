package dev.looplanes.js.vm;

import org.jspecify.annotations.Nullable;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Value;
import static dev.looplanes.js.value.Values.UNDEFINED;

/** A job that waits for a promise to settle. */
abstract class Reaction extends PromiseJob {
  @Nullable Reaction next;
  boolean rejected;
  Value argument = UNDEFINED;

  Reaction(Realm realm, @Nullable Span origin) { super(realm, origin); }
}
