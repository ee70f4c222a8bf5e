package dev.looplanes.trace.snapshot;

import dev.looplanes.trace.Listing;

/**
 * A variable, or a part of an object.
 *
 * @param value a preview; empty for an accessor
 * @param members its value's parts. Unless it was asked to expand, none is listed, and the total
 *     says only whether there are any
 */
public record Slot(Kind kind, String name, String value, Listing<Slot> members) {
  /** Where it comes from. */
  public enum Kind {
    LOCAL,
    /** A variable of the code around a function. */
    CLOSURE,
    GLOBAL,
    /** A property, an element or an entry. */
    MEMBER,
    /** A property with a getter or a setter, which is never called. */
    ACCESSOR
  }
}
