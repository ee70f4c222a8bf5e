package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.UNDEFINED;

/** A JavaScript value. The constants and factories are in {@link Values}. */
public abstract sealed class Value
    permits JsNullish, JsBoolean, JsNumber, JsBigInt, PropertyKey, JsObject, Value.Internal {
  /** The mark of a constant that all runs share. No census has this number. */
  public static final char SHARED = Character.MAX_VALUE;

  /** The last census of the heap to have counted this value. A char keeps objects at 32 bytes. */
  private char census;

  /** What the interpreter keeps in a register without the program ever seeing it. */
  public abstract static non-sealed class Internal extends Value {
    @Override
    public String typeOf() {
      throw new IllegalStateException("internal values have no type");
    }
  }

  public abstract String typeOf();

  public boolean isTruthy() {
    return true;
  }

  public final boolean isUndefined() {
    return this == UNDEFINED;
  }

  public final boolean isNullish() {
    return this instanceof JsNullish;
  }

  /** Whether the given census meets this value for the first time. It never meets a shared one. */
  public final boolean markFor(char census) {
    if (this.census == census || this.census == SHARED) {
      return false;
    }
    this.census = census;
    return true;
  }
}
