package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.UNDEFINED;

/** A JavaScript value. The constants and factories are in {@link Values}. */
public abstract sealed class Value
    permits JsNullish, JsBoolean, JsNumber, JsBigInt, PropertyKey, JsObject, Value.Internal {
  /** The last census of the heap to have counted this value. */
  private int census;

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

  /** Whether the given census meets this value for the first time. */
  public final boolean markFor(int census) {
    boolean first = this.census != census;
    this.census = census;
    return first;
  }
}
