package dev.looplanes.js.builtins.iterator;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Iteration;
import dev.looplanes.js.vm.NativeFunction;
import dev.looplanes.js.vm.NativeIterator;
import dev.looplanes.js.vm.Realm;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code Iterator}, and the methods that every built-in iterator and generator inherits. */
public final class IteratorBuiltins {
  /** A test of a value and its position. */
  public interface IndexedTest {
    boolean test(Value value, long index);
  }

  public static final List<Builtin> STATICS =
      List.of(
          method("from", 1, "sec-iterator.from", IteratorBuiltins::from),
          method("concat", 0, "sec-iterator.concat", call -> IteratorHelper.concat(call)));

  public static final List<Builtin> MEMBERS =
      List.of(
          overridable(
              Keys.CONSTRUCTOR,
              "sec-iterator.prototype.constructor",
              realm -> realm.prototype(Intrinsic.ITERATOR).get(Keys.CONSTRUCTOR)),
          method("reduce", 1, "sec-iterator.prototype.reduce", IteratorBuiltins::reduce),
          method(
              "toArray",
              0,
              "sec-iterator.prototype.toarray",
              call -> drain(call.realm(), source(call, "toArray"))),
          method(
              "forEach",
              1,
              "sec-iterator.prototype.foreach",
              call -> AbstractOperations.orUndefined(search(call, "forEach", answer -> false))),
          method(
              "some",
              1,
              "sec-iterator.prototype.some",
              call -> bool(search(call, "some", Value::isTruthy) != null)),
          method(
              "every",
              1,
              "sec-iterator.prototype.every",
              call -> bool(search(call, "every", answer -> !answer.isTruthy()) == null)),
          method(
              "find",
              1,
              "sec-iterator.prototype.find",
              call -> AbstractOperations.orUndefined(search(call, "find", Value::isTruthy))),
          method("map", 1, "sec-iterator.prototype.map", call -> IteratorHelper.map(call)),
          method("filter", 1, "sec-iterator.prototype.filter", call -> IteratorHelper.filter(call)),
          method("take", 1, "sec-iterator.prototype.take", call -> IteratorHelper.take(call)),
          method("drop", 1, "sec-iterator.prototype.drop", call -> IteratorHelper.drop(call)),
          method(
              "flatMap", 1, "sec-iterator.prototype.flatmap", call -> IteratorHelper.flatMap(call)),
          method(JsSymbol.ITERATOR, 0, "sec-iterator.prototype-%symbol.iterator%", Call::receiver),
          method(
              JsSymbol.DISPOSE,
              0,
              "sec-iterator.prototype-%symbol.dispose%",
              IteratorBuiltins::dispose),
          overridable(
              JsSymbol.TO_STRING_TAG,
              "sec-iterator.prototype-%symbol.tostringtag%",
              realm -> string("Iterator")));

  private IteratorBuiltins() {}

  /** A fixed value behind accessors, which lets an iterator be given its own. */
  private static Builtin overridable(
      PropertyKey key, String section, Function<Realm, Value> source) {
    return new Builtin(
        key,
        section,
        realm -> {
          Value value = source.apply(realm);
          return Property.accessor(
              realm.newFunction("get " + key, 0, call -> value),
              realm.newFunction(
                  "set " + key,
                  1,
                  call -> {
                    AbstractOperations.createProperty(
                        realm.toObject(call.receiver()), key, call.argument(0));
                    return UNDEFINED;
                  }),
              Property.CONFIGURABLE);
        });
  }

  /** The rows of the prototype of one kind of built-in iterator. */
  public static List<Builtin> kind(String tag, String prototypeName) {
    return List.of(
        method("next", 0, "sec-%" + prototypeName + "%.next", call -> next(call, tag)),
        Builtin.toStringTag(tag, "sec-%" + prototypeName + "%-%symbol.tostringtag%"));
  }

  private static Value dispose(Call call) {
    JsFunction close = AbstractOperations.methodOf(call.realm(), call.receiver(), Keys.RETURN);
    if (close != null) {
      close.call(call.receiver());
    }
    return Values.UNDEFINED;
  }

  private static Value next(Call call, String tag) {
    NativeIterator iterator =
        call.receiver() instanceof NativeIterator known
            ? known
            : call.receiverAs(NativeIterator.class, tag + ".prototype.next");
    Value value = iterator.advance();
    call.realm().charge(4);
    return call.realm().newIteratorResult(AbstractOperations.orUndefined(value), value == null);
  }

  public static Value construct(Call call) {
    AbstractOperations.requireNew(call, "Iterator");
    if (call.newTarget() instanceof NativeFunction) {
      throw JsException.typeError("Abstract class Iterator not directly constructable");
    }
    return new JsObject(AbstractOperations.prototypeFor(call, Intrinsic.ITERATOR));
  }

  static Iteration source(Call call, String method) {
    return new Iteration(
        call.realm(),
        AbstractOperations.requireObject(call.receiver(), "Iterator.prototype." + method));
  }

  /** The object's iterator, or the object itself if it is not iterable. */
  static JsObject iteratorOf(Realm realm, Value value, String method) {
    JsFunction makeIterator = AbstractOperations.methodOf(realm, value, JsSymbol.ITERATOR);
    return AbstractOperations.requireObject(
        makeIterator == null ? value : makeIterator.call(value), method);
  }

  private static Value from(Call call) {
    Realm realm = call.realm();
    Value given = call.argument(0);
    JsObject iterator =
        iteratorOf(
            realm,
            given instanceof JsString
                ? given
                : AbstractOperations.requireObject(given, "Iterator.from"),
            "Iterator.from");
    if (AbstractOperations.isInChain(
        realm, realm.prototype(Intrinsic.ITERATOR), iterator.prototype())) {
      return iterator;
    }
    Value next = iterator.get(Keys.NEXT);
    JsObject prototype = new JsObject(realm.prototype(Intrinsic.ITERATOR));
    prototype.putHidden(
        Keys.NEXT,
        realm.newFunction("next", 0, inner -> Conversions.toFunction(next).call(iterator)));
    prototype.putHidden(
        Keys.RETURN,
        realm.newFunction(
            "return",
            0,
            inner -> {
              JsFunction close = AbstractOperations.methodOf(realm, iterator, Keys.RETURN);
              return close == null
                  ? realm.newIteratorResult(UNDEFINED, true)
                  : close.call(iterator);
            }));
    realm.charge(16);
    return new JsObject(prototype);
  }

  public static JsArray drain(Realm realm, Iteration iteration) {
    return WorkInProgress.collect(realm, iteration::forEach);
  }

  /** Gives the number of values. */
  public static long forEachIndexed(Iteration iteration, ObjLongConsumer<Value> action) {
    long[] count = {0};
    iteration.forEach(value -> action.accept(value, count[0]++));
    return count[0];
  }

  /** Closes the iterator unless it runs out. */
  public static @Nullable Value findFirst(Iteration iteration, IndexedTest test) {
    long index = 0;
    for (Value value = iteration.step(); value != null; value = iteration.step()) {
      Value candidate = value;
      long position = index++;
      if (closingOnError(iteration, () -> test.test(candidate, position))) {
        iteration.close();
        return value;
      }
    }
    return null;
  }

  static <T> T closingOnError(Iteration iteration, Supplier<T> work) {
    try {
      return work.get();
    } catch (JsException e) {
      iteration.closeQuietly();
      throw e;
    }
  }

  private static @Nullable Value search(Call call, String method, Predicate<Value> stops) {
    JsFunction callback = call.functionAt(0);
    return findFirst(
        source(call, method),
        (value, index) -> stops.test(callback.call(UNDEFINED, value, number((double) index))));
  }

  private static Value reduce(Call call) {
    JsFunction reducer = call.functionAt(0);
    Iteration iteration = source(call, "reduce");
    Value first = call.count() > 1 ? call.argument(1) : iteration.step();
    if (first == null) {
      throw JsException.typeError("Reduce of a done iterator with no initial value");
    }
    double skipped = call.count() > 1 ? 0 : 1;
    Value[] total = {first};
    forEachIndexed(
        iteration,
        (value, index) ->
            total[0] = reducer.call(UNDEFINED, total[0], value, number(index + skipped)));
    return total[0];
  }
}
