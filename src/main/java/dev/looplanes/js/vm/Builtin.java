package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One row of a built-in object.
 *
 * @param section the anchor of its section in ECMA-262, or empty for what a host adds
 */
public record Builtin(PropertyKey key, String section, Function<Realm, Property> property) {
  public static Builtin method(String name, int length, String section, NativeFunction.Body body) {
    return method(string(name), length, section, body);
  }

  public static Builtin method(
      PropertyKey key, int length, String section, NativeFunction.Body body) {
    return new Builtin(
        key,
        section,
        realm ->
            Property.data(realm.newFunction(functionName(key), length, body), Property.HIDDEN));
  }

  public static Builtin getter(PropertyKey key, String section, NativeFunction.Body body) {
    return new Builtin(
        key,
        section,
        realm ->
            Property.accessor(
                realm.newFunction("get " + functionName(key), 0, body),
                null,
                Property.CONFIGURABLE));
  }

  public static Builtin constant(String name, String section, Value value) {
    return new Builtin(string(name), section, realm -> Property.data(value, 0));
  }

  public static Builtin toStringTag(String tag, String section) {
    return new Builtin(
        JsSymbol.TO_STRING_TAG,
        section,
        realm -> Property.data(string(tag), Property.CONFIGURABLE));
  }

  /** A method that Node has: calling it stops the run and names {@code owner.name}. */
  public static Builtin unsupportedMethod(String owner, String name) {
    return method(
        name,
        0,
        "",
        call -> {
          throw new Halt.Unsupported(owner + "." + name);
        });
  }

  /**
   * A property that Node has: reading it stops the run and names the feature. A program may still
   * replace it.
   */
  public static Builtin unsupportedProperty(String name, String feature) {
    return lazy(
        name,
        () -> {
          throw new Halt.Unsupported(feature);
        });
  }

  /** A property whose value is fetched only when it is read. */
  public static Builtin lazy(String name, Supplier<Value> value) {
    return lazy(name, receiver -> value.get());
  }

  /** A property whose value is worked out, from the receiver, at each reading. */
  public static Builtin lazy(String name, UnaryOperator<Value> value) {
    return new Builtin(
        string(name),
        "",
        realm ->
            Property.accessor(
                realm.newFunction(name, 0, call -> value.apply(call.receiver())),
                realm.newFunction(
                    name,
                    1,
                    call -> {
                      realm.toObject(call.receiver()).put(name, call.argument(0));
                      return UNDEFINED;
                    }),
                Property.CONFIGURABLE));
  }

  /** Adds the rows when the object is first used, so a run pays only for what it touches. */
  public static void install(Realm realm, JsObject target, Supplier<List<Builtin>> rows) {
    target.defer(
        object -> rows.get().forEach(row -> object.define(row.key, row.property.apply(realm))));
  }

  static String functionName(PropertyKey key) {
    if (key instanceof JsSymbol symbol && !symbol.isPrivate()) {
      return symbol.description() == null ? "" : "[" + symbol.description() + "]";
    }
    return key.toString();
  }
}
