package dev.looplanes.trace;

import org.jspecify.annotations.Nullable;
import dev.looplanes.js.syntax.Span;

/** What the recorder looks at to make the state of a step. */
public interface Scene {
  long now();

  long iteration();

  @Nullable Lane phase();

  Backlog backlog();

  Listing<StackFrame> stack();

  Listing<ParkedFunction> parked();

  /** The program's code that is running. */
  @Nullable Span position();
}
