package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Thrown;
import dev.looplanes.js.value.Value;

/** What {@code using} needs as it runs. */
final class Resources {
  private Resources() {}

  /** Only the asynchronous method may be missing. */
  static Value disposeMethod(Value resource, boolean isAsync) {
    if (!(resource instanceof JsObject object)) {
      throw JsException.typeError("An object is expected with `using` declarations");
    }
    JsSymbol key = isAsync ? JsSymbol.ASYNC_DISPOSE : JsSymbol.DISPOSE;
    Value method = object.get(key);
    if (isAsync && method.isNullish()) {
      return UNDEFINED;
    } else if (!(method instanceof JsFunction)) {
      throw JsException.typeError(key + " is not a function");
    }
    return method;
  }

  /** What is thrown once a disposal has failed, given what was being thrown before, if anything. */
  static Thrown suppress(Realm realm, Thrown latest, Value before) {
    if (!(before instanceof Thrown earlier)) {
      return latest;
    }
    JsError both = realm.newError(ErrorKind.SUPPRESSED, "An error was suppressed during disposal");
    both.putHidden("error", latest.value);
    both.putHidden("suppressed", earlier.value);
    return new Thrown(new JsException(both), both);
  }
}
