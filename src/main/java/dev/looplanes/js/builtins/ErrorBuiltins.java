package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.iterator.IteratorBuiltins;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.ErrorStacks;
import dev.looplanes.js.vm.Iteration;
import dev.looplanes.js.vm.NativeFunction;
import dev.looplanes.js.vm.Realm;
import java.util.List;

/** {@code Error} and its kin. */
final class ErrorBuiltins {

  private static final JsString CAUSE = string("cause");

  private ErrorBuiltins() {}

  /** Kept apart, so that making a realm does not load them. */
  static final class Rows {
    static final List<Builtin> STATICS =
        List.of(
            method("captureStackTrace", 2, "", ErrorBuiltins::captureStackTrace),
            method(
                "isError",
                1,
                "sec-error.iserror",
                call -> bool(call.argument(0) instanceof JsError)),
            new Builtin(
                string("stackTraceLimit"),
                "",
                realm -> Property.data(number(ErrorStacks.DEFAULT_FRAMES), Property.PLAIN)),
            new Builtin(string("prepareStackTrace"), "", ErrorBuiltins::refusePrepareStackTrace));

    static final List<Builtin> MEMBERS =
        List.of(method("toString", 0, "sec-error.prototype.tostring", ErrorBuiltins::toText));

    private Rows() {}
  }

  static void install(Realm realm) {
    JsFunction base = installKind(realm, ErrorKind.ERROR);
    Builtin.install(realm, base, () -> Rows.STATICS);
    Builtin.install(realm, realm.prototype(ErrorKind.ERROR), () -> Rows.MEMBERS);
    for (ErrorKind kind : ErrorKind.values()) {
      if (kind != ErrorKind.ERROR) {
        installKind(realm, kind).setPrototype(base);
      }
    }
  }

  private static JsFunction installKind(Realm realm, ErrorKind kind) {
    String name = kind.constructorName();
    JsFunction constructor =
        realm.newConstructor(
            name, placeOfMessage(kind) + 1, realm.prototype(kind), call -> construct(call, kind));
    realm
        .prototype(kind)
        .defer(
            prototype -> {
              prototype.putHidden(Keys.NAME, string(name));
              prototype.putHidden(Keys.MESSAGE, string(""));
            });
    realm.global().putHidden(name, constructor);
    return constructor;
  }

  private static int placeOfMessage(ErrorKind kind) {
    return kind == ErrorKind.SUPPRESSED ? 2 : kind == ErrorKind.AGGREGATE ? 1 : 0;
  }

  private static Value construct(Call call, ErrorKind kind) {
    Realm realm = call.realm();
    int first = placeOfMessage(kind);
    JsError error =
        realm.newError(
            call.prototypeOr(realm.prototype(kind)),
            call.argument(first).isUndefined() ? null : call.textAt(first),
            call.newTarget() instanceof NativeFunction ? null : call.newTarget());
    if (kind == ErrorKind.SUPPRESSED) {
      error.putHidden("error", call.argument(0));
      error.putHidden("suppressed", call.argument(1));
    } else if (realm.edition().hasErrorCause()
        && call.argument(first + 1) instanceof JsObject options
        && options.has(CAUSE)) {
      error.putHidden(CAUSE, options.get(CAUSE));
    }
    if (kind == ErrorKind.AGGREGATE) {
      error.putHidden(
          "errors", IteratorBuiltins.drain(realm, Iteration.over(realm, call.argument(0))));
    }
    return error;
  }

  private static Value captureStackTrace(Call call) {
    if (!(call.argument(0) instanceof JsObject target)) {
      throw JsException.typeError("invalid_argument");
    }
    if (!target.isExtensible()) {
      throw JsException.typeError("Cannot define property stack, object is not extensible");
    }
    call.realm().captureStack(target, call.argument(1) instanceof JsFunction from ? from : null);
    return UNDEFINED;
  }

  /**
   * Unlike other refused properties this is refused when set, since it would change every stack.
   */
  private static Property refusePrepareStackTrace(Realm realm) {
    JsFunction refuse =
        realm.newFunction(
            "prepareStackTrace",
            0,
            call -> {
              throw new Halt.Unsupported("Error.prepareStackTrace");
            });
    return Property.accessor(refuse, refuse, Property.CONFIGURABLE);
  }

  private static Value toText(Call call) {
    return Texts.make(
        call, ErrorStacks.headline(call.receiverAs(JsObject.class, "Error.prototype.toString")));
  }
}
