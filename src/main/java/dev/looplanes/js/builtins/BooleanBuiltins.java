package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.value.JsBoolean;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import java.util.List;

/** {@code Boolean} and its prototype. */
final class BooleanBuiltins {
  static final List<Builtin> MEMBERS =
      List.of(
          method(
              "toString",
              0,
              "sec-boolean.prototype.tostring",
              call -> string(self(call, "toString").toString())),
          method("valueOf", 0, "sec-boolean.prototype.valueof", call -> self(call, "valueOf")));

  private BooleanBuiltins() {}

  static Value construct(Call call) {
    return AbstractOperations.wrapIfConstructing(
        call, Intrinsic.BOOLEAN, bool(call.argument(0).isTruthy()));
  }

  private static JsBoolean self(Call call, String method) {
    return AbstractOperations.primitiveReceiver(call, JsBoolean.class, "Boolean", method);
  }
}
