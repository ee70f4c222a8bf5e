package dev.looplanes.js.value;

/** The constant values, and factories for the primitives. */
public final class Values {
  public static final Value UNDEFINED = new JsNullish("undefined", "undefined");
  public static final Value NULL = new JsNullish("null", "object");
  public static final JsBoolean TRUE = new JsBoolean(true);
  public static final JsBoolean FALSE = new JsBoolean(false);
  public static final Value[] NO_ARGUMENTS = {};

  private Values() {}

  public static JsNumber number(double value) {
    return new JsNumber(value);
  }

  public static JsString string(String text) {
    return new JsString(text);
  }

  public static JsBoolean bool(boolean value) {
    return value ? TRUE : FALSE;
  }
}
