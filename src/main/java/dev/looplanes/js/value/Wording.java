package dev.looplanes.js.value;

/** How V8 names a value inside an error message. Never runs the program's code. */
public final class Wording {
  private Wording() {}

  /** As in "Cannot add property x" or "#&lt;Object&gt; is not a function". */
  public static String plain(Value value) {
    if (value instanceof JsFunction function) {
      return function.sourceText();
    }
    if (value instanceof JsArray) {
      return "[object Array]";
    }
    if (value instanceof JsError error) {
      return headline(error);
    }
    if (value instanceof JsObject object) {
      String name = constructorName(object);
      return name.isEmpty() ? "[object Object]" : "#<" + name + ">";
    }
    return value.toString();
  }

  /** As in {@code string "x" is not a function}. */
  public static String typed(Value value) {
    if (value instanceof JsString) {
      return "string \"" + value + "\"";
    }
    boolean typeOnly =
        value instanceof JsObject
            || value instanceof JsSymbol
            || value instanceof JsBigInt
            || value.isUndefined();
    return typeOnly ? value.typeOf() : value.typeOf() + " " + value;
  }

  /** An error's name and message, as the first line of its stack. */
  public static String headline(JsObject error) {
    String name = storedText(error, Keys.NAME, "Error");
    String message = storedText(error, Keys.MESSAGE, "");
    Metering.charge(((long) name.length() + message.length()) / 4);
    return name.isEmpty() || message.isEmpty() ? name + message : name + ": " + message;
  }

  /** Empty if the object has no named constructor. */
  public static String constructorName(JsObject object) {
    Property constructor = object.find(Keys.CONSTRUCTOR);
    return constructor != null && constructor.value() instanceof JsFunction function
        ? function.name()
        : "";
  }

  private static String storedText(JsObject object, PropertyKey key, String fallback) {
    Property property = object.find(key);
    return property == null
            || property.value().isUndefined()
            || property.value() instanceof JsObject
        ? fallback
        : property.value().toString();
  }

  public static String failedAssignment(JsObject target, PropertyKey key) {
    Property property = target.find(key);
    if (property != null && property.isAccessor()) {
      return "Cannot set property " + key + " of " + plain(target) + " which has only a getter";
    }
    if (property != null && !property.isWritable()) {
      return "Cannot assign to read only property '"
          + key
          + "' of "
          + target.typeOf()
          + " '"
          + plain(target)
          + "'";
    }
    return "Cannot add property " + key + ", object is not extensible";
  }
}
