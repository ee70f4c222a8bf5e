package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.JsWrapper;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.meter.Meter;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One JavaScript world: its global object, its prototypes and its running frames. */
public final class Realm {
  private static final int INSTRUCTIONS_PER_ITEM = 4;

  private final Host host;
  private final Meter meter;
  private final CallStack stack = new CallStack();
  private final Map<Intrinsic, JsObject> prototypes = new EnumMap<>(Intrinsic.class);
  private final Map<ErrorKind, JsObject> errorPrototypes = new EnumMap<>(ErrorKind.class);
  private final Map<String, JsSymbol> registeredSymbols = new HashMap<>();
  private final JsObject global;
  private final Promises promises = new Promises(this);
  private final ParkedFrames parked = new ParkedFrames();
  private final ParkedFrames resuming = new ParkedFrames();
  private boolean listsResuming;
  private final Interpreter interpreter;
  private Value asyncContext = UNDEFINED;
  private Edition edition = Edition.DEFAULT;
  private BiFunction<String, String, JsObject> regExpFactory =
      (pattern, flags) -> {
        throw new Halt.Unsupported("RegExp");
      };

  /** The budget is the work, in instructions, after which the run stops. */
  public Realm(Host host, long budget) {
    this.host = host;
    this.meter = new Meter(budget, this);
    for (Intrinsic intrinsic : Intrinsic.values()) {
      JsObject parent = prototypes.get(intrinsic.parent());
      prototypes.put(intrinsic, emptyPrototype(intrinsic, parent));
    }
    for (ErrorKind kind : ErrorKind.values()) {
      errorPrototypes.put(
          kind,
          new JsObject(
              errorPrototypes.getOrDefault(ErrorKind.ERROR, prototypes.get(Intrinsic.OBJECT))));
    }
    this.global = new JsObject(prototypes.get(Intrinsic.OBJECT));
    this.interpreter = new Interpreter(this, stack, meter, host.watcher());
  }

  private static JsObject emptyPrototype(Intrinsic intrinsic, @Nullable JsObject parent) {
    return switch (intrinsic) {
      case ARRAY -> new JsArray(parent, NO_ARGUMENTS);
      case FUNCTION ->
          new JsFunction(parent) {
            @Override
            public Value call(Value receiver, Value... arguments) {
              return UNDEFINED;
            }
          };
      default -> new JsObject(parent);
    };
  }

  public Host host() {
    return host;
  }

  public Meter meter() {
    return meter;
  }

  public CallStack stack() {
    return stack;
  }

  Interpreter interpreter() {
    return interpreter;
  }

  public Promises promises() {
    return promises;
  }

  /** Comes before the run. Only a debugger wants that list, and every await would pay for it. */
  public void listResuming() {
    listsResuming = true;
  }

  boolean listsResuming() {
    return listsResuming;
  }

  /** Those that a microtask waits to resume, if {@link #listResuming} was called. */
  public ParkedFrames resuming() {
    return resuming;
  }

  /** Those whose promise is pending. */
  public ParkedFrames parked() {
    return parked;
  }

  /** What follows a chain of callbacks, for {@code AsyncLocalStorage}. */
  public Value asyncContext() {
    return asyncContext;
  }

  public void setAsyncContext(Value context) {
    asyncContext = context;
  }

  public JsObject global() {
    return global;
  }

  public JsObject prototype(Intrinsic intrinsic) {
    return requireNonNull(prototypes.get(intrinsic));
  }

  public JsObject prototype(ErrorKind kind) {
    return requireNonNull(errorPrototypes.get(kind));
  }

  /** What {@code Symbol.for} gives. */
  public JsSymbol symbolFor(String key) {
    meter.addOverhead(key.length() / 2);
    return registeredSymbols.computeIfAbsent(key, JsSymbol::new);
  }

  public boolean isRegistered(JsSymbol symbol) {
    return symbol.equals(registeredSymbols.get(symbol.description()));
  }

  /**
   * Accounts for visiting or making this many elements. Call it before any loop that the program
   * can make long.
   */
  public void charge(long items) {
    meter.spend(items * INSTRUCTIONS_PER_ITEM, items * Meter.BYTES_PER_ITEM);
  }

  /** Accounts for reading or making this much text. */
  public void chargeText(long characters) {
    meter.spend(characters / 4, characters * 2);
  }

  /**
   * Runs one level of a recursion in Java, which like any other ends in a RangeError if it goes too
   * deep.
   */
  public <T> T nested(Supplier<T> level) {
    stack.deepen();
    try {
      return level.get();
    } finally {
      stack.rise();
    }
  }

  public JsObject newObject() {
    return new JsObject(prototype(Intrinsic.OBJECT));
  }

  public JsArray newArray(Value... elements) {
    return new JsArray(prototype(Intrinsic.ARRAY), elements);
  }

  public JsArray newArray(List<? extends Value> elements) {
    return newArray(elements.toArray(NO_ARGUMENTS));
  }

  public NativeFunction newFunction(String name, int length, NativeFunction.Body body) {
    return new NativeFunction(this, name, length, false, body);
  }

  /**
   * A function that {@code new} accepts, tied both ways to its prototype. Under {@code new} the
   * body must give an object.
   */
  public NativeFunction newConstructor(
      String name, int length, JsObject prototype, NativeFunction.Body body) {
    NativeFunction constructor = new NativeFunction(this, name, length, true, body);
    constructor.define(Keys.PROTOTYPE, Property.data(prototype, 0));
    prototype.defer(object -> object.putHidden(Keys.CONSTRUCTOR, constructor));
    return constructor;
  }

  public JsObject newIteratorResult(Value value, boolean done) {
    JsObject result = newObject();
    result.put(Keys.VALUE, value);
    result.put(Keys.DONE, bool(done));
    return result;
  }

  public JsError newError(ErrorKind kind, String message) {
    edition.worded(message);
    return newError(prototype(kind), message, null);
  }

  /** An error whose stack leaves out the frames from the given function up, if one is given. */
  public JsError newError(
      JsObject prototype, @Nullable String message, @Nullable Value hiddenFrom) {
    JsError error = new JsError(prototype, stack.programSpan());
    error.putHidden(Keys.STACK, UNDEFINED);
    if (message != null) {
      error.putHidden(Keys.MESSAGE, string(message));
    }
    captureStack(error, hiddenFrom);
    return error;
  }

  /** What {@code Error.captureStackTrace} does. */
  public void captureStack(JsObject target, @Nullable Value hiddenFrom) {
    ErrorStacks.capture(this, target, hiddenFrom);
  }

  /** The value that an exception carries. */
  public Value thrownBy(JsException exception) {
    return exception.thrown(this::newError);
  }

  public Edition edition() {
    return edition;
  }

  public void setEdition(Edition edition) {
    this.edition = edition;
  }

  /** Tells the realm how to evaluate a regular expression literal, from its pattern and flags. */
  public void setRegExpFactory(BiFunction<String, String, JsObject> factory) {
    regExpFactory = factory;
  }

  public JsObject newRegExp(String pattern, String flags) {
    return regExpFactory.apply(pattern, flags);
  }

  public JsObject toObject(Value value) {
    if (value instanceof JsObject object) {
      return object;
    }
    if (value.isNullish()) {
      throw JsException.typeError("Cannot convert undefined or null to object");
    }
    return new JsWrapper(prototypeOfPrimitive(value), value);
  }

  private JsObject prototypeOfPrimitive(Value value) {
    return prototype(
        switch (value.typeOf()) {
          case "string" -> Intrinsic.STRING;
          case "number" -> Intrinsic.NUMBER;
          case "boolean" -> Intrinsic.BOOLEAN;
          case "symbol" -> Intrinsic.SYMBOL;
          default -> Intrinsic.BIGINT;
        });
  }

  /** Reads a property of any value. */
  public Value get(Value base, PropertyKey key) {
    if (base instanceof JsObject object) {
      return object.get(key);
    }
    if (base.isNullish()) {
      throw JsException.typeError("Cannot read properties of " + base + " (reading '" + key + "')");
    }
    return toObject(base).get(key, base);
  }

  /** Calls a method of any value by name, so that a program's replacement is the one called. */
  public Value invoke(Value base, PropertyKey key, Value... arguments) {
    return Conversions.toFunction(get(base, key)).call(base, arguments);
  }
}
