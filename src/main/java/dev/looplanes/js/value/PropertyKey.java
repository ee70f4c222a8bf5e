package dev.looplanes.js.value;

/** A string or a symbol. */
public abstract sealed class PropertyKey extends Value permits JsString, JsSymbol {
  public static final long NOT_AN_INDEX = -1;

  /** The array index that this key spells, or {@link #NOT_AN_INDEX}. */
  public abstract long arrayIndex();
}
