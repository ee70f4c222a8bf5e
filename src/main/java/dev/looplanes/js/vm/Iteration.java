package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.compile.Resumption;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An iterator being consumed, with the {@code next} method that it had at the start. */
public final class Iteration extends Value.Internal {
  private final Realm realm;
  private final Value iterator;
  private final Value next;
  private boolean done;

  public Iteration(Realm realm, Value iterator) {
    this.realm = realm;
    this.iterator = iterator;
    this.next = realm.get(iterator, Keys.NEXT);
  }

  public static Iteration over(Realm realm, Value iterable) {
    return over(realm, iterable, UNDEFINED);
  }

  /** The text is how an error names the iterable, or {@code undefined} to go by its value. */
  static Iteration over(Realm realm, Value iterable, Value text) {
    Iteration iteration = tryOver(realm, iterable);
    if (iteration == null) {
      throw JsException.typeError(
          text.isUndefined()
              ? Wording.typed(iterable)
                  + " is not iterable (cannot read property Symbol(Symbol.iterator))"
              : text + " is not iterable");
    }
    return iteration;
  }

  static @Nullable Iteration tryOver(Realm realm, Value iterable) {
    if (iterable.isNullish()
        || !(realm.get(iterable, JsSymbol.ITERATOR) instanceof JsFunction method)) {
      return null;
    }
    Value iterator = method.call(iterable);
    if (!(iterator instanceof JsObject)) {
      throw JsException.typeError("Result of the Symbol.iterator method is not an object");
    }
    return new Iteration(realm, iterator);
  }

  /** The next value, or null from the end on. */
  public @Nullable Value step() {
    if (done) {
      return null;
    }
    realm.charge(1);
    // An iterator that throws is finished, and must not be closed.
    done = true;
    Value value;
    if (iterator instanceof NativeIterator builtIn && next instanceof NativeFunction) {
      value = builtIn.advance();
    } else {
      JsObject result = requireResult(callNext());
      value = result.get(Keys.DONE).isTruthy() ? null : result.get(Keys.VALUE);
    }
    done = value == null;
    return value;
  }

  /** Hands over each remaining value, and closes the iterator if the action throws. */
  public void forEach(Consumer<Value> action) {
    for (Value value = step(); value != null; value = step()) {
      try {
        action.accept(value);
      } catch (JsException e) {
        closeQuietly();
        throw e;
      }
    }
  }

  public void close() {
    Value result = done ? null : callIfPresent(Keys.RETURN);
    done = true;
    if (result != null) {
      requireResult(result);
    }
  }

  /** Closes while another error is on its way, which wins over any from closing. */
  public void closeQuietly() {
    try {
      close();
    } catch (JsException outranked) {
      done = true;
    }
  }

  boolean canReturn() {
    return !realm.get(iterator, Keys.RETURN).isNullish();
  }

  /** Calls the method for that way of resuming, as {@code yield*} does. */
  Value send(Resumption mode, Value value) {
    Value result =
        mode == Resumption.NEXT
            ? callNext(value)
            : callIfPresent(mode == Resumption.THROW ? Keys.THROW : Keys.RETURN, value);
    if (result == null) {
      close();
      throw JsException.typeError(
          "The iterator does not provide a '" + mode.methodName() + "' method");
    }
    return result;
  }

  private Value callNext(Value... arguments) {
    return Conversions.toFunction(next).call(iterator, arguments);
  }

  /** The result of the iterator's method, or null if it has none. */
  private @Nullable Value callIfPresent(PropertyKey name, Value... arguments) {
    Value method = realm.get(iterator, name);
    return method.isNullish() ? null : Conversions.toFunction(method).call(iterator, arguments);
  }

  static JsObject requireResult(Value result) {
    if (result instanceof JsObject object) {
      return object;
    }
    throw JsException.typeError("Iterator result " + result + " is not an object");
  }
}
