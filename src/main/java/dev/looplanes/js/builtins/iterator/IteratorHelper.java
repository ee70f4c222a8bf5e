package dev.looplanes.js.builtins.iterator;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.value.BoundFunction;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Iteration;
import dev.looplanes.js.vm.NativeIterator;
import dev.looplanes.js.vm.Realm;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lazy iterator that {@code map}, {@code filter}, {@code take} and their kin give. */
public final class IteratorHelper extends NativeIterator {
  /** Works out the next value, or null at the end. */
  private interface Producer {
    @Nullable Value next(IteratorHelper helper);
  }

  private static final JsSymbol PROTOTYPE_SLOT = JsSymbol.privateName("#helperPrototype");

  public static final List<Builtin> MEMBERS =
      Stream.concat(
              IteratorBuiltins.kind("Iterator Helper", "iteratorhelperprototype").stream(),
              Stream.of(
                  Builtin.method(
                      "return", 0, "sec-%iteratorhelperprototype%.return", IteratorHelper::close)))
          .toList();

  private final Realm realm;
  private final Iteration source;
  private final Producer producer;
  private @Nullable Iteration inner;
  private double count;
  private boolean finished;
  private boolean running;

  private IteratorHelper(Call call, String method, Producer producer) {
    this(call.realm(), IteratorBuiltins.source(call, method), producer);
  }

  private IteratorHelper(Realm realm, Iteration source, Producer producer) {
    super(prototypeIn(realm));
    this.realm = realm;
    this.source = source;
    this.producer = producer;
  }

  private static JsObject prototypeIn(Realm realm) {
    JsObject parent = realm.prototype(Intrinsic.ITERATOR);
    if (parent.get(PROTOTYPE_SLOT) instanceof JsObject known) {
      return known;
    }
    JsObject prototype = new JsObject(parent);
    Builtin.install(realm, prototype, () -> MEMBERS);
    parent.putHidden(PROTOTYPE_SLOT, prototype);
    return prototype;
  }

  static Value map(Call call) {
    JsFunction mapper = call.functionAt(0);
    return new IteratorHelper(call, "map", helper -> helper.nextMapped(mapper));
  }

  static Value filter(Call call) {
    JsFunction predicate = call.functionAt(0);
    return new IteratorHelper(
        call,
        "filter",
        helper -> helper.nextWhere(value -> helper.ask(predicate, value).isTruthy()));
  }

  static Value drop(Call call) {
    double limit = limitOf(call);
    return new IteratorHelper(
        call, "drop", helper -> helper.nextWhere(value -> helper.count++ >= limit));
  }

  static Value take(Call call) {
    double limit = limitOf(call);
    return new IteratorHelper(
        call,
        "take",
        helper -> {
          if (helper.count++ >= limit) {
            helper.source.close();
          }
          return helper.source.step();
        });
  }

  static Value flatMap(Call call) {
    JsFunction mapper = call.functionAt(0);
    String method = "Iterator.prototype.flatMap";
    return new IteratorHelper(
        call,
        "flatMap",
        helper ->
            helper.nextFlattened(
                value ->
                    IteratorBuiltins.iteratorOf(
                        helper.realm,
                        AbstractOperations.requireObject(helper.ask(mapper, value), method),
                        method)));
  }

  /** Every argument's method is looked up at once, and called only when its turn comes. */
  static Value concat(Call call) {
    Realm realm = call.realm();
    List<BoundFunction> openers =
        Arrays.stream(call.argumentsFrom(0))
            .map(
                iterable -> openerOf(AbstractOperations.requireObject(iterable, "Iterator.concat")))
            .toList();
    return new IteratorHelper(
        realm,
        Iteration.over(realm, realm.newArray(openers)),
        helper -> helper.nextFlattened(IteratorHelper::open));
  }

  private static BoundFunction openerOf(JsObject iterable) {
    Value method = iterable.get(JsSymbol.ITERATOR);
    if (method.isNullish()) {
      throw notIterable(iterable);
    }
    return new BoundFunction(
        AbstractOperations.requireMethod(iterable, JsSymbol.ITERATOR, method),
        iterable,
        NO_ARGUMENTS);
  }

  private static JsObject open(Value opener) {
    Value opened = Conversions.toFunction(opener).call(UNDEFINED);
    if (opened instanceof JsObject iterator) {
      return iterator;
    }
    throw notIterable(opened);
  }

  private static JsException notIterable(Value value) {
    return JsException.typeError(Wording.plain(value) + " is not iterable");
  }

  private static double limitOf(Call call) {
    double limit = call.numberAt(0);
    if (Double.isNaN(limit) || limit <= -1) {
      throw JsException.rangeError(Wording.plain(call.argument(0)) + " must be positive");
    }
    return Conversions.toInteger(number(limit));
  }

  private Value ask(JsFunction callback, Value value) {
    return callback.call(UNDEFINED, value, number(count++));
  }

  private @Nullable Value nextMapped(JsFunction mapper) {
    Value value = source.step();
    return value == null ? null : ask(mapper, value);
  }

  private @Nullable Value nextWhere(Predicate<Value> wanted) {
    Value value = source.step();
    while (value != null && !wanted.test(value)) {
      value = source.step();
    }
    return value;
  }

  private @Nullable Value nextFlattened(Function<Value, JsObject> iteratorFor) {
    Value value = inner == null ? null : inner.step();
    while (value == null) {
      Value outer = source.step();
      if (outer == null) {
        return null;
      }
      inner = new Iteration(realm, iteratorFor.apply(outer));
      value = inner.step();
    }
    return value;
  }

  @Override
  public @Nullable Value advance() {
    requireIdle();
    if (finished) {
      return null;
    }
    running = true;
    finished = true;
    try {
      Optional<Value> value =
          realm.nested(
              () ->
                  IteratorBuiltins.closingOnError(
                      source, () -> Optional.ofNullable(producer.next(this))));
      finished = value.isEmpty();
      return value.orElse(null);
    } finally {
      running = false;
    }
  }

  private void requireIdle() {
    if (running) {
      throw JsException.typeError("Generator is already running");
    }
  }

  private static Value close(Call call) {
    IteratorHelper helper =
        call.receiverAs(IteratorHelper.class, "Iterator Helper.prototype.return");
    helper.requireIdle();
    helper.finished = true;
    if (helper.inner != null) {
      helper.inner.close();
    }
    helper.source.close();
    return call.realm().newIteratorResult(UNDEFINED, true);
  }
}
