package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One call of a function written in Java. There is a {@code newTarget} only under {@code new}. */
public final class Call {
  private final Realm realm;
  private final Value receiver;
  private final Value[] arguments;
  private final @Nullable JsObject newTarget;

  Call(Realm realm, Value receiver, Value[] arguments, @Nullable JsObject newTarget) {
    this.realm = realm;
    this.receiver = receiver;
    this.arguments = arguments;
    this.newTarget = newTarget;
  }

  public Realm realm() {
    return realm;
  }

  public Value receiver() {
    return receiver;
  }

  public @Nullable JsObject newTarget() {
    return newTarget;
  }

  public int count() {
    return arguments.length;
  }

  /** {@code undefined} past the last. */
  public Value argument(int index) {
    return index < arguments.length ? arguments[index] : UNDEFINED;
  }

  public Value[] argumentsFrom(int index) {
    return index >= arguments.length
        ? NO_ARGUMENTS
        : Arrays.copyOfRange(arguments, index, arguments.length);
  }

  public double numberAt(int index) {
    return Conversions.toNumber(argument(index));
  }

  public String textAt(int index) {
    return Conversions.toText(argument(index));
  }

  public JsFunction functionAt(int index) {
    return Conversions.toFunction(argument(index));
  }

  /** The prototype for the object under construction, which a subclass decides. */
  public JsObject prototypeOr(JsObject fallback) {
    return newTarget != null && newTarget.get(Keys.PROTOTYPE) instanceof JsObject prototype
        ? prototype
        : fallback;
  }

  /** The receiver if it has the given type; otherwise V8's error for the named method. */
  public <T extends Value> T receiverAs(Class<T> type, String method) {
    if (!type.isInstance(receiver)) {
      throw JsException.typeError(
          "Method " + method + " called on incompatible receiver " + Wording.plain(receiver));
    }
    return type.cast(receiver);
  }
}
