package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.compile.Operation;
import dev.looplanes.js.compile.Resumption;
import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.value.Arithmetic;
import dev.looplanes.js.value.BigIntegers;
import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.Comparisons;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArguments;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Thrown;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.meter.Meter;
import java.util.List;
import java.util.Objects;

/** Carries out each {@link Operation}, and the binary operators beyond plain arithmetic. */
final class Operations {
  private static final List<Resumption> RESUMPTIONS = List.of(Resumption.values());

  /** V8 multiplies row by row, until that is slower than this many rows would be. */
  private static final int MOST_ROWS = 1024;

  private static final int INSTANCEOF_OVERHEAD = 12;

  private final Realm realm;
  private final PropertyAccess access;
  private final Literals literals;

  Operations(Realm realm, PropertyAccess access) {
    this.realm = realm;
    this.access = access;
    this.literals = new Literals(realm);
  }

  Value binary(BinaryOperator operator, Value a, Value b) {
    return switch (operator) {
      case LESS -> bool(Comparisons.compare(a, b) < 0);
      case LESS_OR_EQUAL -> bool(Comparisons.compare(a, b) <= 0);
      case GREATER -> bool(Comparisons.compare(a, b) > 0);
      case GREATER_OR_EQUAL -> bool(Comparisons.compare(a, b) >= 0);
      case EQUAL -> bool(Comparisons.looselyEqual(a, b));
      case NOT_EQUAL -> bool(!Comparisons.looselyEqual(a, b));
      case STRICT_EQUAL -> bool(Comparisons.strictlyEqual(a, b));
      case STRICT_NOT_EQUAL -> bool(!Comparisons.strictlyEqual(a, b));
      case IN -> bool(access.has(b, a));
      case INSTANCEOF -> {
        realm.meter().addOverhead(INSTANCEOF_OVERHEAD);
        yield bool(Comparisons.isInstance(a, b));
      }
      default ->
          a instanceof JsNumber x && b instanceof JsNumber y
              ? number(Arithmetic.apply(operator, x.value(), y.value()))
              : chargedArithmetic(operator, a, b);
    };
  }

  private Value chargedArithmetic(BinaryOperator operator, Value a, Value b) {
    Value result =
        operator == BinaryOperator.ADD ? Arithmetic.add(a, b) : Arithmetic.apply(operator, a, b);
    if (result instanceof JsString) {
      realm.meter().spend(4, Meter.BYTES_PER_OBJECT);
    } else if (result instanceof JsBigInt) {
      long words = Math.max(wordsOf(result), wordsOf(a));
      long rows =
          switch (operator) {
            case MULTIPLY, DIVIDE, REMAINDER -> wordsOf(b);
            case POWER -> words;
            default -> 1;
          };
      realm.meter().spend(8 + words * Math.min(rows, MOST_ROWS) / 4);
    }
    return result;
  }

  private static long wordsOf(Value value) {
    return value instanceof JsBigInt big ? BigIntegers.wordsOf(big.value()) : 1;
  }

  Value perform(Operation operation, Frame frame, Value a, Value b, Value c, Value d) {
    return switch (operation) {
      case NOT -> bool(!a.isTruthy());
      case NEGATE -> Arithmetic.negate(a);
      case INVERT_BITS -> Arithmetic.invertBits(a);
      case TO_NUMBER -> number(Conversions.toNumber(a));
      case TO_NUMERIC -> Conversions.toNumeric(a);
      case TO_STRING -> Conversions.toJsString(a);
      case TO_KEY -> Conversions.toKey(a);
      case TYPEOF -> string(a.typeOf());
      case IS_OBJECT -> bool(a instanceof JsObject);
      case DELETE -> bool(access.delete(a, b, frame.function().isStrict()));
      case PEEK_GLOBAL -> realm.global().get((PropertyKey) a);
      case SET_GLOBAL -> {
        access.setGlobal((PropertyKey) a, b, frame.function().isStrict());
        yield b;
      }
      case DELETE_GLOBAL -> bool(realm.global().delete((PropertyKey) a));
      case COUNT_UP_TO -> count(frame, a, b, false);
      case COUNT_THROUGH -> count(frame, a, b, true);

      case THROW -> throw a instanceof Thrown thrown ? thrown.exception : new JsException(a);
      case THROW_UNINITIALIZED -> throw Cell.uninitialized(a);
      case THROW_CONSTANT -> throw JsException.typeError("Assignment to constant variable.");
      case REQUIRE_DESTRUCTURABLE -> requireDestructurable(a, b, c.toString());

      case NEW_CELL -> new Cell(null);
      case COPY_CELL -> new Cell(((Cell) a).value);
      case THIS -> receiverOf(frame);
      case NEW_TARGET -> frame.newTarget == null ? UNDEFINED : frame.newTarget;
      case CALLEE -> frame.closure;
      case ARGUMENTS -> literals.arguments(frame.arguments);
      case TIE_ARGUMENT -> Literals.tie((JsArguments) a, b, (Cell) c);
      case REST_ARGUMENTS -> literals.rest(frame.arguments, (int) Conversions.toNumber(a));

      case NEW_OBJECT -> literals.newObject();
      case NEW_ARRAY -> literals.rest(NO_ARGUMENTS, 0);
      case NEW_REGEXP -> realm.newRegExp(a.toString(), b.toString());
      case TEMPLATE_OBJECT -> literals.template((JsArray) a, (JsArray) b, c);
      case APPEND -> literals.append((JsArray) a, b);
      case APPEND_HOLE -> literals.appendHole((JsArray) a);
      case APPEND_ALL -> literals.appendAll((JsArray) a, (Iteration) b);
      case DEFINE -> literals.define((JsObject) a, (PropertyKey) b, c);
      case DEFINE_METHOD ->
          Classes.defineMethod((JsObject) a, (PropertyKey) b, (Closure) c, d.isTruthy());
      case NAME_FUNCTION -> Classes.name((Closure) a, (PropertyKey) b);
      case COPY_PROPERTIES -> literals.copy((JsObject) a, b, c);
      case SET_PROTOTYPE -> Literals.setPrototype((JsObject) a, b);

      case EXTEND -> Classes.extend((Closure) a, b);
      case NEW_PRIVATE_NAME ->
          frame.isInternal()
              ? JsSymbol.privateName(a.toString())
              : JsSymbol.declaredPrivateName(a.toString());
      case SET_HOME -> Classes.setHome((Closure) a, (JsObject) b);
      case SET_FIELD_INITIALIZER -> Classes.setFieldInitializer((Closure) a, (JsFunction) b);
      case INITIALIZE_FIELDS -> Classes.initializeFields(a, (Closure) b);
      case PARENT_CONSTRUCTOR -> Objects.requireNonNullElse(((Closure) a).prototype(), NULL);
      case BIND_THIS -> Classes.bindThis((Cell) a, b);
      case GET_SUPER -> Classes.superOf((Closure) a).get(Conversions.toKey(b), c);
      case SET_SUPER -> bool(Classes.superOf((Closure) a).trySet(Conversions.toKey(b), d, c));

      case ITERATE_VALUES -> Iteration.over(realm, a, b);
      case ITERATE_ASYNC -> AsyncFromSyncIterator.iterate(realm, a, b);
      case ITERATE_KEYS -> new Iteration(realm, new KeyIterator(realm, a));
      case NEXT_VALUE -> Objects.requireNonNullElse(((Iteration) a).step(), UNDEFINED);
      case CLOSE -> {
        ((Iteration) a).close();
        yield a;
      }
      case CLOSE_QUIETLY -> {
        ((Iteration) a).closeQuietly();
        yield a;
      }
      case CAN_RETURN -> bool(((Iteration) a).canReturn());
      case SEND -> ((Iteration) a).send(RESUMPTIONS.get((int) Conversions.toNumber(b)), c);
      case REQUIRE_ITERATOR_RESULT -> Iteration.requireResult(a);

      case DISPOSE_METHOD -> Resources.disposeMethod(a, b.isTruthy());
      case SUPPRESS -> Resources.suppress(realm, (Thrown) a, b);
      case START_ASYNC -> new AsyncCall(frame);
      case RESOLVE_ASYNC -> ((AsyncCall) requireNonNull(frame.coroutine)).resolve(a);
      case REJECT_ASYNC -> ((AsyncCall) requireNonNull(frame.coroutine)).reject((Thrown) a);

      case CHECK_IMPORT -> {
        realm.host().checkImport(a.toString(), b);
        yield a;
      }
      case MODULE_CELL -> ModuleScope.of(frame).cell(a.toString());
      case IMPORT_LATER -> realm.host().importLater(a, b, frame.function().script().location());
      case IMPORT_META -> realm.host().importMeta(frame.function().script().location());
    };
  }

  private Value receiverOf(Frame frame) {
    if (frame.function().isStrict()) {
      return frame.receiver;
    }
    return frame.receiver.isNullish() ? realm.global() : realm.toObject(frame.receiver);
  }

  private Value count(Frame frame, Value counter, Value end, boolean inclusive) {
    if (!(counter instanceof JsNumber from && end instanceof JsNumber to)
        || from.value() != (int) from.value()) {
      return counter;
    }
    double rounds =
        inclusive
            ? Math.floor(to.value() - from.value()) + 1
            : Math.ceil(to.value() - from.value());
    // Short loops are worth stepping through, and one that never ends must meet the budget.
    if (!(rounds > 100 && rounds < 1e14)) {
      return counter;
    }
    realm.host().watcher().skipRounds(frame.span(), (long) rounds);
    return number(from.value() + rounds);
  }

  private static Value requireDestructurable(Value value, Value text, String firstKey) {
    if (value.isNullish()) {
      String source = text.isUndefined() ? Wording.typed(value) : text.toString();
      String property = firstKey.isEmpty() ? "" : "property '" + firstKey + "' of ";
      throw JsException.typeError(
          "Cannot destructure " + property + "'" + source + "' as it is " + value + ".");
    }
    return value;
  }
}
