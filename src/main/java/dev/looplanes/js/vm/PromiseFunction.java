package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.PromiseJob.Role;
import dev.looplanes.js.vm.meter.Meter;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One of the anonymous functions that the promise algorithms make, with what it is for. */
public final class PromiseFunction extends JsFunction {
  /** The promise that a function helps to settle, and for which of a combinator's inputs. */
  static final class Target extends Value.Internal {
    final JsObject promise;
    final int index;

    Target(JsObject promise, int index) {
      this.promise = promise;
      this.index = index;
    }
  }

  public static final int NO_INDEX = -1;

  private @Nullable Target target;
  private final Role role;
  private final Callee callee;
  private final UnaryOperator<Value> body;

  public PromiseFunction(Realm realm, Role role, Callee callee, UnaryOperator<Value> body) {
    super(realm.prototype(Intrinsic.FUNCTION));
    this.role = role;
    this.callee = callee;
    this.body = body;
    realm.meter().spend(4, Meter.BYTES_PER_OBJECT);
    defer(self -> ((JsFunction) self).defineLengthAndName(1, ""));
  }

  /** A function that gives {@code undefined}. */
  public static PromiseFunction consuming(
      Realm realm, Role role, Callee callee, Consumer<Value> body) {
    return new PromiseFunction(
        realm,
        role,
        callee,
        value -> {
          body.accept(value);
          return UNDEFINED;
        });
  }

  /** Lets a stack trace go on through this function. */
  public PromiseFunction settling(JsObject promise, int index) {
    target = new Target(promise, index);
    return this;
  }

  @Nullable Target target() {
    return target;
  }

  /** Whether it is a promise's {@code resolve} or {@code reject}. */
  public boolean settlesAPromise() {
    return role == Role.ADOPT_RESULT;
  }

  Role role() {
    return role;
  }

  Callee callee() {
    return callee;
  }

  @Override
  public Value call(Value receiver, Value... arguments) {
    return body.apply(arguments.length > 0 ? arguments[0] : UNDEFINED);
  }
}
