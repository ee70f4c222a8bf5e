package dev.looplanes.js.builtins.async;

import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.compile.Resumption;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Capability;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.JsAsyncGenerator;
import dev.looplanes.js.vm.JsGenerator;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.Promises;
import dev.looplanes.js.vm.Realm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The prototypes of generators, async generators and the functions that are not plain. */
public final class GeneratorBuiltins {
  private GeneratorBuiltins() {}

  public static void install(Realm realm) {
    Builtin.install(realm, realm.prototype(Intrinsic.GENERATOR), GeneratorBuiltins::generator);
    Builtin.install(
        realm, realm.prototype(Intrinsic.ASYNC_GENERATOR), GeneratorBuiltins::asyncGenerator);
    Builtin.install(
        realm, realm.prototype(Intrinsic.ASYNC_ITERATOR), GeneratorBuiltins::asyncIterator);
    functionKind(realm, Intrinsic.ASYNC_FUNCTION, "AsyncFunction", null);
    functionKind(realm, Intrinsic.GENERATOR_FUNCTION, "GeneratorFunction", Intrinsic.GENERATOR);
    functionKind(
        realm,
        Intrinsic.ASYNC_GENERATOR_FUNCTION,
        "AsyncGeneratorFunction",
        Intrinsic.ASYNC_GENERATOR);
  }

  private static void functionKind(
      Realm realm, Intrinsic kind, String name, @Nullable Intrinsic instances) {
    JsObject prototype = realm.prototype(kind);
    realm.newConstructor(
        name,
        1,
        prototype,
        call -> {
          throw new Halt.Unsupported(name + "()");
        });
    prototype.define(JsSymbol.TO_STRING_TAG, Property.data(string(name), Property.CONFIGURABLE));
    if (instances != null) {
      prototype.putHidden(Keys.PROTOTYPE, realm.prototype(instances));
      realm.prototype(instances).defer(object -> object.putHidden(Keys.CONSTRUCTOR, prototype));
    }
  }

  static List<Builtin> generator() {
    return List.of(
        method("next", 1, "sec-generator.prototype.next", call -> resume(call, Resumption.NEXT)),
        method(
            "return", 1, "sec-generator.prototype.return", call -> resume(call, Resumption.RETURN)),
        method("throw", 1, "sec-generator.prototype.throw", call -> resume(call, Resumption.THROW)),
        Builtin.toStringTag("Generator", "sec-generator.prototype-%symbol.tostringtag%"));
  }

  static List<Builtin> asyncGenerator() {
    return List.of(
        method(
            "next", 1, "sec-asyncgenerator-prototype-next", call -> enqueue(call, Resumption.NEXT)),
        method(
            "return",
            1,
            "sec-asyncgenerator-prototype-return",
            call -> enqueue(call, Resumption.RETURN)),
        method(
            "throw",
            1,
            "sec-asyncgenerator-prototype-throw",
            call -> enqueue(call, Resumption.THROW)),
        Builtin.toStringTag("AsyncGenerator", "sec-asyncgenerator-prototype-%symbol.tostringtag%"));
  }

  static List<Builtin> asyncIterator() {
    return List.of(
        method(
            JsSymbol.ASYNC_ITERATOR,
            0,
            "sec-%asynciteratorprototype%-%symbol.asynciterator%",
            Call::receiver),
        method(
            JsSymbol.ASYNC_DISPOSE,
            0,
            "sec-%asynciteratorprototype%-%symbol.asyncdispose%",
            GeneratorBuiltins::dispose));
  }

  private static Value dispose(Call call) {
    Realm realm = call.realm();
    Promises promises = realm.promises();
    Capability disposed = promises.capabilityOf(promises.constructor());
    try {
      JsFunction close = AbstractOperations.methodOf(realm, call.receiver(), Keys.RETURN);
      if (close == null) {
        disposed.resolve(Values.UNDEFINED);
      } else {
        JsObject closed = promises.coerce(promises.constructor(), close.call(call.receiver()));
        JsFunction forget = realm.newFunction("", 1, unused -> Values.UNDEFINED);
        promises.then((JsPromise) closed, forget, Values.UNDEFINED, disposed);
      }
    } catch (JsException failure) {
      disposed.reject(promises.rejectionFrom(failure));
    }
    return disposed.promise();
  }

  private static Value resume(Call call, Resumption mode) {
    return call.receiverAs(JsGenerator.class, "[Generator].prototype." + mode.methodName())
        .resume(mode, call.argument(0));
  }

  private static Value enqueue(Call call, Resumption mode) {
    return call.receiverAs(
            JsAsyncGenerator.class, "[AsyncGenerator].prototype." + mode.methodName())
        .enqueue(mode, call.argument(0));
  }
}
