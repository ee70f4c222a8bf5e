package dev.looplanes.js.builtins.async;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.js.vm.Capability;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.PromiseFunction;
import dev.looplanes.js.vm.PromiseJob.Role;
import dev.looplanes.js.vm.PromiseWatcher;
import dev.looplanes.js.vm.Promises;
import dev.looplanes.js.vm.Realm;
import java.util.List;

/** The Promise constructor and its prototype. */
public final class PromiseBuiltins {
  private static final Callee FINALLY = new Callee("finally", null);

  private PromiseBuiltins() {}

  public static void install(Realm realm) {
    JsObject prototype = realm.prototype(Intrinsic.PROMISE);
    JsObject constructor =
        realm.newConstructor("Promise", 1, prototype, PromiseBuiltins::construct);
    realm.promises().setConstructor(constructor);
    Builtin.install(realm, constructor, PromiseBuiltins::statics);
    Builtin.install(realm, prototype, PromiseBuiltins::methods);
    realm.global().putHidden("Promise", constructor);
  }

  static List<Builtin> statics() {
    return List.of(
        method("all", 1, "sec-promise.all", call -> Combinator.run(call, Combinator.Kind.ALL)),
        method(
            "allSettled",
            1,
            "sec-promise.allsettled",
            call -> Combinator.run(call, Combinator.Kind.ALL_SETTLED)),
        method("any", 1, "sec-promise.any", call -> Combinator.run(call, Combinator.Kind.ANY)),
        method("race", 1, "sec-promise.race", call -> Combinator.run(call, Combinator.Kind.RACE)),
        method("resolve", 1, "sec-promise.resolve", PromiseBuiltins::resolve),
        method("reject", 1, "sec-promise.reject", PromiseBuiltins::reject),
        method("try", 1, "sec-promise.try", PromiseBuiltins::attempt),
        method("withResolvers", 0, "sec-promise.withResolvers", PromiseBuiltins::withResolvers),
        Builtin.getter(JsSymbol.SPECIES, "sec-get-promise-%symbol.species%", Call::receiver));
  }

  static List<Builtin> methods() {
    return List.of(
        method("then", 2, "sec-promise.prototype.then", PromiseBuiltins::then),
        method(
            "catch",
            1,
            "sec-promise.prototype.catch",
            call -> call.realm().invoke(call.receiver(), Keys.THEN, UNDEFINED, call.argument(0))),
        method("finally", 1, "sec-promise.prototype.finally", PromiseBuiltins::atLast),
        Builtin.toStringTag("Promise", "sec-promise.prototype-%symbol.tostringtag%"));
  }

  private static Value construct(Call call) {
    if (call.newTarget() == null) {
      throw JsException.typeError("Promise constructor cannot be invoked without 'new'");
    }
    if (!(call.argument(0) instanceof JsFunction executor)) {
      throw JsException.typeError(
          "Promise resolver " + Wording.plain(call.argument(0)) + " is not a function");
    }
    Realm realm = call.realm();
    Capability.Native capability =
        new Capability.Native(
            realm, realm.promises().create(call.prototypeOr(realm.prototype(Intrinsic.PROMISE))));
    realm.promises().made(capability, PromiseWatcher.Method.CONSTRUCTOR);
    try {
      executor.call(UNDEFINED, capability.resolveFunction(), capability.rejectFunction());
    } catch (JsException e) {
      capability.executorThrew(e);
    }
    return capability.promise();
  }

  static Capability capabilityOfReceiver(Call call, String name, PromiseWatcher.Method method) {
    if (!(call.receiver() instanceof JsObject)) {
      throw JsException.typeError(name + " called on non-object");
    }
    Promises promises = call.realm().promises();
    Capability capability = promises.capabilityOf(call.receiver());
    promises.made(capability, method);
    return capability;
  }

  private static Value resolve(Call call) {
    if (!(call.receiver() instanceof JsObject)) {
      throw JsException.typeError("PromiseResolve called on non-object");
    }
    Promises promises = call.realm().promises();
    return promises.coerce(
        call.receiver(),
        call.argument(0),
        made -> promises.made(made, PromiseWatcher.Method.WRAPPER));
  }

  private static Value reject(Call call) {
    Capability capability =
        capabilityOfReceiver(call, "PromiseReject", PromiseWatcher.Method.WRAPPER);
    capability.reject(call.argument(0));
    return capability.promise();
  }

  private static Value attempt(Call call) {
    Capability capability =
        capabilityOfReceiver(call, "Promise.try", PromiseWatcher.Method.WRAPPER);
    try {
      capability.resolve(call.functionAt(0).call(UNDEFINED, call.argumentsFrom(1)));
    } catch (JsException e) {
      capability.reject(call.realm().promises().rejectionFrom(e));
    }
    return capability.promise();
  }

  private static Value withResolvers(Call call) {
    Capability capability =
        capabilityOfReceiver(call, "Promise.withResolvers", PromiseWatcher.Method.CONSTRUCTOR);
    JsObject result = call.realm().newObject();
    result.put("promise", capability.promise());
    result.put("resolve", capability.resolveFunction());
    result.put("reject", capability.rejectFunction());
    return result;
  }

  private static Value speciesOf(Realm realm, Value promise) {
    Value constructor = realm.get(promise, Keys.CONSTRUCTOR);
    Value species =
        constructor.isUndefined() ? UNDEFINED : realm.get(constructor, JsSymbol.SPECIES);
    return species.isNullish() ? realm.promises().constructor() : species;
  }

  private static Value then(Call call) {
    JsPromise promise = call.receiverAs(JsPromise.class, "Promise.prototype.then");
    Promises promises = call.realm().promises();
    Capability derived = promises.capabilityOf(speciesOf(call.realm(), promise));
    promises.then(promise, call.argument(0), call.argument(1), derived);
    return derived.promise();
  }

  private static Value atLast(Call call) {
    Realm realm = call.realm();
    Value type = speciesOf(realm, call.receiver());
    if (!(call.argument(0) instanceof JsFunction cleanUp)) {
      return realm.invoke(call.receiver(), Keys.THEN, call.argument(0), call.argument(0));
    }
    return realm.invoke(
        call.receiver(),
        Keys.THEN,
        cleanUpThenRestore(realm, type, cleanUp, false),
        cleanUpThenRestore(realm, type, cleanUp, true));
  }

  private static JsFunction cleanUpThenRestore(
      Realm realm, Value type, JsFunction cleanUp, boolean rejected) {
    return new PromiseFunction(
        realm,
        Role.FINALLY,
        Callee.of(cleanUp),
        outcome -> {
          JsObject cleaned = realm.promises().coerce(type, cleanUp.call(UNDEFINED));
          return realm.invoke(
              cleaned,
              Keys.THEN,
              new PromiseFunction(
                  realm,
                  Role.STEP,
                  FINALLY,
                  ignored -> {
                    if (rejected) {
                      throw new JsException(outcome);
                    }
                    return outcome;
                  }));
        });
  }
}
