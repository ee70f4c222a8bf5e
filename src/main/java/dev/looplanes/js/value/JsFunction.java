package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import org.jspecify.annotations.Nullable;

/** Anything that can be called. */
public abstract class JsFunction extends JsObject {
  protected JsFunction(@Nullable JsObject prototype) {
    super(prototype);
  }

  /** The callee may keep the array of arguments. */
  public abstract Value call(Value receiver, Value... arguments);

  public boolean isConstructor() {
    return false;
  }

  /** Only for a function that {@link #isConstructor}. */
  public JsObject construct(JsObject newTarget, Value... arguments) {
    throw JsException.typeError(name() + " is not a constructor");
  }

  /** What {@code Function.prototype.toString} gives. */
  public String sourceText() {
    return "function " + name() + "() { [native code] }";
  }

  /** The own {@code name} property if it is a string, read without running any code. */
  public final String name() {
    Property name = ownProperty(Keys.NAME);
    return name != null && name.value() instanceof JsString text ? text.toString() : "";
  }

  public final void defineLengthAndName(double length, String name) {
    define(Keys.LENGTH, Property.data(number(length), Property.CONFIGURABLE));
    define(Keys.NAME, Property.data(string(name), Property.CONFIGURABLE));
  }

  @Override
  public final String typeOf() {
    return "function";
  }
}
