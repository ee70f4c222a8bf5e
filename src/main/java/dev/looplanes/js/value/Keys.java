package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.string;

/** Property names that the engine itself looks up. */
public final class Keys {
  public static final JsString CONSTRUCTOR = string("constructor");
  public static final JsString DONE = string("done");
  public static final JsString LENGTH = string("length");
  public static final JsString MESSAGE = string("message");
  public static final JsString NAME = string("name");
  public static final JsString NEXT = string("next");
  public static final JsString PROTOTYPE = string("prototype");
  public static final JsString RETURN = string("return");
  public static final JsString STACK = string("stack");
  public static final JsString THEN = string("then");
  public static final JsString THROW = string("throw");
  public static final JsString VALUE = string("value");

  private Keys() {}

  public static JsString ofIndex(long index) {
    return string(Long.toString(index));
  }
}
