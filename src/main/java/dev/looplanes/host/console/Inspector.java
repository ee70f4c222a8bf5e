package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;

/** Node's {@code util.inspect}: any value as text for a person to read. */
public final class Inspector {
  /** The key of a function to call when an object that has or inherits it is shown in full. */
  public static final JsSymbol WHEN_SHOWN = JsSymbol.privateName("#whenShown");

  /** The key of the registered symbol under which an object may describe itself. */
  static final String CUSTOM = "nodejs.util.inspect.custom";

  private final Realm realm;

  public Inspector(Realm realm) {
    this.realm = realm;
  }

  public String inspect(Value value) {
    return inspect(value, InspectOptions.DEFAULTS);
  }

  /** Options that are not an object are ignored. */
  public String inspect(Value value, Value options) {
    return inspect(value, InspectOptions.DEFAULTS.with(options));
  }

  String inspect(Value value, InspectOptions options) {
    return new Inspection(realm, options).value(value, 0);
  }

  /** {@code util.inspect} itself, with its {@code custom} symbol. */
  public JsFunction function() {
    JsFunction function =
        realm.newFunction("inspect", 2, call -> string(inspect(call.argument(0), optionsOf(call))));
    function.put("custom", realm.symbolFor(CUSTOM));
    return function;
  }

  /** The older form of the call is {@code inspect(value, showHidden, depth, colors)}. */
  private static InspectOptions optionsOf(Call call) {
    InspectOptions options = InspectOptions.DEFAULTS;
    if (call.count() > 2 && !call.argument(2).isUndefined()) {
      options = options.with("depth", call.argument(2));
    }
    if (call.argument(3).isTruthy()) {
      options = options.with("colors", TRUE);
    }
    return call.argument(1).equals(TRUE)
        ? options.with("showHidden", TRUE)
        : options.with(call.argument(1));
  }
}
