package dev.looplanes.js.builtins.support;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.value.Comparisons;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Realm;
import org.jspecify.annotations.Nullable;

/** A property descriptor. A null field is absent; an absent accessor is {@code undefined}. */
public record Descriptor(
    @Nullable Value value,
    @Nullable Boolean writable,
    @Nullable Value getter,
    @Nullable Value setter,
    @Nullable Boolean enumerable,
    @Nullable Boolean configurable) {

  public static Descriptor plain(Value value) {
    return new Descriptor(value, true, null, null, true, true);
  }

  public static Descriptor read(Value attributes) {
    if (!(attributes instanceof JsObject source)) {
      throw JsException.typeError("Property description must be an object: " + attributes);
    }
    Boolean enumerable = flag(source, "enumerable");
    Boolean configurable = flag(source, "configurable");
    Descriptor descriptor =
        new Descriptor(
            field(source, "value"),
            flag(source, "writable"),
            accessor(source, "get", "Getter"),
            accessor(source, "set", "Setter"),
            enumerable,
            configurable);
    if (descriptor.isAccessor() && descriptor.isData()) {
      throw JsException.typeError(
          "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, "
              + Wording.plain(source));
    }
    return descriptor;
  }

  private static @Nullable Value field(JsObject source, String name) {
    return source.has(string(name)) ? source.get(name) : null;
  }

  private static @Nullable Boolean flag(JsObject source, String name) {
    Value value = field(source, name);
    return value == null ? null : value.isTruthy();
  }

  private static @Nullable Value accessor(JsObject source, String name, String role) {
    Value value = field(source, name);
    if (value != null && !value.isUndefined() && !(value instanceof JsFunction)) {
      throw JsException.typeError(role + " must be a function: " + Wording.plain(value));
    }
    return value;
  }

  /** What {@code Object.getOwnPropertyDescriptor} gives. */
  public static Value describe(Realm realm, @Nullable Property property) {
    if (property == null) {
      return UNDEFINED;
    }
    realm.charge(8);
    JsObject result = realm.newObject();
    if (property.isAccessor()) {
      result.put("get", AbstractOperations.orUndefined(property.getter()));
      result.put("set", AbstractOperations.orUndefined(property.setter()));
    } else {
      result.put("value", property.value());
      result.put("writable", bool(property.isWritable()));
    }
    result.put("enumerable", bool(property.isEnumerable()));
    result.put("configurable", bool(property.isConfigurable()));
    return result;
  }

  private boolean isAccessor() {
    return getter != null || setter != null;
  }

  private boolean isData() {
    return value != null || writable != null;
  }

  public void defineOrThrow(JsObject target, PropertyKey key) {
    if (!define(target, key)) {
      throw JsException.typeError(
          target.hasOwn(key)
              ? "Cannot redefine property: " + key
              : "Cannot define property " + key + ", object is not extensible");
    }
  }

  public boolean define(JsObject target, PropertyKey key) {
    Property current = target.ownProperty(key);
    if (current == null
        ? !canAdd(target, key)
        : !current.isConfigurable() && changesFixed(current)) {
      return false;
    }
    target.define(key, mergedWith(current == null ? Property.data(UNDEFINED, 0) : current));
    return true;
  }

  private static boolean canAdd(JsObject target, PropertyKey key) {
    boolean lengthens = target instanceof JsArray array && key.arrayIndex() >= array.length();
    return target.isExtensible()
        && (!lengthens || requireNonNull(target.ownProperty(Keys.LENGTH)).isWritable());
  }

  private boolean changesFixed(Property current) {
    if (or(configurable, false)
        || or(enumerable, current.isEnumerable()) != current.isEnumerable()) {
      return true;
    }
    if (current.isAccessor()) {
      return isData() || differs(getter, current.getter()) || differs(setter, current.setter());
    }
    return isAccessor()
        || (!current.isWritable() && (or(writable, false) || differs(value, current.value())));
  }

  private static boolean differs(@Nullable Value wanted, @Nullable Value current) {
    return wanted != null
        && !Comparisons.sameValue(wanted, AbstractOperations.orUndefined(current));
  }

  private Property mergedWith(Property current) {
    int attributes =
        (or(writable, current.isWritable()) ? Property.WRITABLE : 0)
            | (or(enumerable, current.isEnumerable()) ? Property.ENUMERABLE : 0)
            | (or(configurable, current.isConfigurable()) ? Property.CONFIGURABLE : 0);
    return isAccessor() || (current.isAccessor() && !isData())
        ? Property.accessor(or(getter, current.getter()), or(setter, current.setter()), attributes)
        : Property.data(value == null ? current.value() : value, attributes);
  }

  private static boolean or(@Nullable Boolean wanted, boolean current) {
    return wanted == null ? current : wanted;
  }

  private static @Nullable JsFunction or(@Nullable Value wanted, @Nullable JsFunction current) {
    return wanted == null ? current : AbstractOperations.optionalFunction(wanted);
  }
}
