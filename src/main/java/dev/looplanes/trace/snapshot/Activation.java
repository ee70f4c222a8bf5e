package dev.looplanes.trace.snapshot;

import dev.looplanes.trace.Listing;
import dev.looplanes.trace.StackFrame;

/** One call of one of the program's functions, with the variables that it can see. */
public record Activation(Place place, StackFrame frame, Listing<Slot> variables) {
  /** Where a call is. */
  public sealed interface Place {}

  /** The depth counts from 0 at the bottom, and counts built-ins as {@link State#stack} does. */
  public record OnStack(int depth) implements Place {}

  /** It has just left the stack for good. */
  public record Left() implements Place {}

  /** The id is {@link dev.looplanes.trace.ParkedFunction#id}. */
  public record Paused(long id) implements Place {}
}
