package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Host;
import dev.looplanes.js.vm.Realm;
import java.lang.reflect.Proxy;

/** A realm with the standard library and no interpreter: built-ins are called from Java. */
final class TestRealm {
  private final Realm realm;

  TestRealm() {
    this(100_000_000);
  }

  TestRealm(long budget) {
    Host stoppedClock =
        (Host)
            Proxy.newProxyInstance(
                Host.class.getClassLoader(),
                new Class<?>[] {Host.class},
                (proxy, method, arguments) ->
                    method.getReturnType() == double.class ? (Object) 0.0 : null);
    realm = new Realm(stoppedClock, budget);
    StandardLibrary.install(realm);
  }

  Realm realm() {
    return realm;
  }

  /** Follows a path such as {@code Array.prototype} from the global object. */
  JsObject at(String path) {
    JsObject object = realm.global();
    for (String name : path.split("\\.", -1)) {
      object = (JsObject) object.get(name);
    }
    return object;
  }

  Value invoke(Value receiver, String method, Value... arguments) {
    return realm.invoke(receiver, string(method), arguments);
  }

  JsObject construct(String name, Value... arguments) {
    JsFunction constructor = (JsFunction) at(name);
    return constructor.construct(constructor, arguments);
  }
}
