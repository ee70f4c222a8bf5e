package dev.looplanes.js.value;

import java.util.stream.IntStream;

/** The constant values, and factories for the primitives. */
public final class Values {
  public static final Value UNDEFINED = shared(new JsNullish("undefined", "undefined"));
  public static final Value NULL = shared(new JsNullish("null", "object"));
  public static final JsBoolean TRUE = shared(new JsBoolean(true));
  public static final JsBoolean FALSE = shared(new JsBoolean(false));
  public static final Value[] NO_ARGUMENTS = {};

  private static final JsString[] LATIN_CHARACTERS =
      IntStream.range(0, 256)
          .mapToObj(unit -> shared(string(Character.toString(unit))))
          .toArray(JsString[]::new);

  private Values() {}

  /**
   * Keeps a constant out of every run's count of its memory, so that runs cannot affect each other.
   */
  public static <T extends Value> T shared(T constant) {
    constant.markFor(Value.SHARED);
    return constant;
  }

  /**
   * The string of one code unit. Text that is split into these takes no more room than the array.
   */
  public static JsString character(char unit) {
    return unit < LATIN_CHARACTERS.length ? LATIN_CHARACTERS[unit] : string(String.valueOf(unit));
  }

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
