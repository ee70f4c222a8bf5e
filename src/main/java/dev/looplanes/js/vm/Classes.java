package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;

/** What classes and methods need at run time. */
final class Classes {
  private Classes() {}

  static Value defineMethod(JsObject holder, PropertyKey key, Closure method, boolean enumerable) {
    method.home = holder;
    boolean isPrivate = key instanceof JsSymbol symbol && symbol.isPrivate();
    int attributes = isPrivate ? 0 : enumerable ? Property.PLAIN : Property.HIDDEN;
    Property old = holder.ownProperty(key);
    holder.define(
        key,
        switch (method.routine.header.kind()) {
          case GETTER -> Property.accessor(method, old == null ? null : old.setter(), attributes);
          case SETTER -> Property.accessor(old == null ? null : old.getter(), method, attributes);
          default -> Property.data(method, attributes);
        });
    return holder;
  }

  static Value name(Closure function, PropertyKey key) {
    String prefix =
        switch (function.routine.header.kind()) {
          case GETTER -> "get ";
          case SETTER -> "set ";
          default -> "";
        };
    function.define(
        Keys.NAME,
        Property.data(string(prefix + Builtin.functionName(key)), Property.CONFIGURABLE));
    return function;
  }

  static Value extend(Closure constructor, Value parent) {
    JsObject prototype = requireNonNull(constructor.home);
    if (parent == NULL) {
      prototype.setPrototype(null);
    } else if (parent instanceof JsFunction function && function.isConstructor()) {
      prototype.setPrototype(
          function.get(Keys.PROTOTYPE) instanceof JsObject inherited ? inherited : null);
      constructor.setPrototype(function);
    } else {
      throw JsException.typeError(
          "Class extends value " + Wording.plain(parent) + " is not a constructor or null");
    }
    return constructor;
  }

  static Value setHome(Closure method, JsObject home) {
    method.home = home;
    return method;
  }

  static Value setFieldInitializer(Closure constructor, JsFunction initializer) {
    constructor.fieldInitializer = initializer;
    return constructor;
  }

  static Value initializeFields(Value instance, Closure constructor) {
    return constructor.fieldInitializer == null
        ? instance
        : constructor.fieldInitializer.call(instance);
  }

  static Value bindThis(Cell self, Value instance) {
    if (self.value != null) {
      throw JsException.referenceError("Super constructor may only be called once");
    }
    self.value = instance;
    return instance;
  }

  static JsObject superOf(Closure method) {
    JsObject parent = requireNonNull(method.home).prototype();
    if (parent == null) {
      throw JsException.typeError("Cannot convert undefined or null to object");
    }
    return parent;
  }
}
