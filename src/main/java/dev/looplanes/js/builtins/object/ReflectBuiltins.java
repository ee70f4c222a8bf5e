package dev.looplanes.js.builtins.object;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Descriptor;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.util.List;

/** {@code Reflect}. */
public final class ReflectBuiltins {
  /** A function whose first argument is an object. */
  private interface Body {
    Value run(Call call, JsObject target);
  }

  public static final List<Builtin> MEMBERS =
      List.of(
          onTarget(
              "defineProperty",
              3,
              "sec-reflect.defineproperty",
              (call, target) -> bool(Descriptor.read(call.argument(2)).define(target, key(call)))),
          onTarget(
              "deleteProperty",
              2,
              "sec-reflect.deleteproperty",
              (call, target) -> bool(target.delete(key(call)))),
          method(
              "apply",
              3,
              "sec-reflect.apply",
              call ->
                  FunctionBuiltins.toApplicable(call.argument(0), "apply")
                      .call(
                          call.argument(1),
                          AbstractOperations.argumentsFrom(call.realm(), call.argument(2)))),
          method("construct", 2, "sec-reflect.construct", ReflectBuiltins::construct),
          onTarget(
              "get",
              2,
              "sec-reflect.get",
              (call, target) ->
                  target.get(key(call), call.count() > 2 ? call.argument(2) : target)),
          onTarget(
              "getOwnPropertyDescriptor",
              2,
              "sec-reflect.getownpropertydescriptor",
              (call, target) -> Descriptor.describe(call.realm(), target.ownProperty(key(call)))),
          onTarget(
              "getPrototypeOf",
              1,
              "sec-reflect.getprototypeof",
              (call, target) -> AbstractOperations.orNull(target.prototype())),
          onTarget("has", 2, "sec-reflect.has", (call, target) -> bool(target.has(key(call)))),
          onTarget(
              "isExtensible",
              1,
              "sec-reflect.isextensible",
              (call, target) -> bool(target.isExtensible())),
          onTarget(
              "ownKeys",
              1,
              "sec-reflect.ownkeys",
              (call, target) ->
                  call.realm().newArray(AbstractOperations.ownKeys(call.realm(), target))),
          onTarget(
              "preventExtensions",
              1,
              "sec-reflect.preventextensions",
              ReflectBuiltins::preventExtensions),
          onTarget(
              "set",
              3,
              "sec-reflect.set",
              (call, target) ->
                  bool(
                      target.trySet(
                          key(call),
                          call.argument(2),
                          call.count() > 3 ? call.argument(3) : target))),
          onTarget(
              "setPrototypeOf",
              2,
              "sec-reflect.setprototypeof",
              (call, target) ->
                  bool(
                      ObjectConstructor.trySetPrototype(
                          call.realm(), target, ObjectConstructor.toPrototype(call.argument(1))))),
          Builtin.toStringTag("Reflect", "sec-reflect-%symbol.tostringtag%"));

  private ReflectBuiltins() {}

  private static Builtin onTarget(String name, int length, String section, Body body) {
    String method = "Reflect." + name;
    return method(
        name,
        length,
        section,
        call -> body.run(call, AbstractOperations.requireObject(call.argument(0), method)));
  }

  private static PropertyKey key(Call call) {
    return Conversions.toKey(call.argument(1));
  }

  private static Value preventExtensions(Call call, JsObject target) {
    target.preventExtensions();
    return TRUE;
  }

  private static Value construct(Call call) {
    JsFunction constructor = AbstractOperations.requireConstructor(call.argument(0));
    JsFunction newTarget =
        call.count() > 2 ? AbstractOperations.requireConstructor(call.argument(2)) : constructor;
    return constructor.construct(
        newTarget, AbstractOperations.argumentsFrom(call.realm(), call.argument(1)));
  }
}
