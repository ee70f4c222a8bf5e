package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.shared;
import static dev.looplanes.js.value.Values.string;

/** Property names that the engine itself looks up. */
public final class Keys {
  public static final JsString CONSTRUCTOR = shared(string("constructor"));
  public static final JsString DONE = shared(string("done"));
  public static final JsString LENGTH = shared(string("length"));
  public static final JsString MESSAGE = shared(string("message"));
  public static final JsString NAME = shared(string("name"));
  public static final JsString NEXT = shared(string("next"));
  public static final JsString PROTOTYPE = shared(string("prototype"));
  public static final JsString RETURN = shared(string("return"));
  public static final JsString STACK = shared(string("stack"));
  public static final JsString THEN = shared(string("then"));
  public static final JsString THROW = shared(string("throw"));
  public static final JsString VALUE = shared(string("value"));

  private Keys() {}

  public static JsString ofIndex(long index) {
    return string(Long.toString(index));
  }
}
