package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.UNDEFINED;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A property's value or accessors, and its attributes. Only the value changes in place. */
public final class Property {
  public static final int WRITABLE = 1;
  public static final int ENUMERABLE = 2;
  public static final int CONFIGURABLE = 4;

  /** What an assignment creates. */
  public static final int PLAIN = WRITABLE | ENUMERABLE | CONFIGURABLE;

  /** Not enumerable, like a method. */
  public static final int HIDDEN = WRITABLE | CONFIGURABLE;

  private static final int ACCESSOR = 8;

  private static final class Unread extends Value.Internal {
    final Supplier<Value> supplier;

    Unread(Supplier<Value> supplier) {
      this.supplier = supplier;
    }
  }

  private static final class Accessors extends Value.Internal {
    final @Nullable JsFunction getter;
    final @Nullable JsFunction setter;

    Accessors(@Nullable JsFunction getter, @Nullable JsFunction setter) {
      this.getter = getter;
      this.setter = setter;
    }
  }

  private Value value;
  private final int flags;

  /** Its key and its successor in a {@link PropertyRow}. */
  @Nullable PropertyKey key;

  @Nullable Property next;

  private Property(Value value, int flags) {
    this.value = value;
    this.flags = flags;
  }

  public static Property data(Value value, int attributes) {
    return new Property(value, attributes);
  }

  /** A data property whose value is worked out when it is first read. */
  public static Property onFirstRead(Supplier<Value> value, int attributes) {
    return data(new Unread(value), attributes);
  }

  public static Property accessor(
      @Nullable JsFunction getter, @Nullable JsFunction setter, int attributes) {
    return new Property(new Accessors(getter, setter), (attributes & ~WRITABLE) | ACCESSOR);
  }

  /** A copy that lacks the given attributes. */
  public Property without(int attributes) {
    return new Property(value, flags & ~attributes);
  }

  /** The stored value; {@code undefined} for an accessor. */
  public Value value() {
    if (value instanceof Unread unread) {
      // Working it out may read it again.
      value = UNDEFINED;
      value = unread.supplier.get();
    }
    return isAccessor() ? UNDEFINED : value;
  }

  public Value read(Value receiver) {
    JsFunction getter = getter();
    return getter == null ? value() : getter.call(receiver, NO_ARGUMENTS);
  }

  void write(Value value) {
    this.value = value;
  }

  public @Nullable JsFunction getter() {
    return value instanceof Accessors pair ? pair.getter : null;
  }

  public @Nullable JsFunction setter() {
    return value instanceof Accessors pair ? pair.setter : null;
  }

  public boolean isAccessor() {
    return (flags & ACCESSOR) != 0;
  }

  /** Whether it has a value that takes no work to read. */
  public boolean isAtHand() {
    return !isAccessor() && !(value instanceof Unread);
  }

  public boolean isWritable() {
    return (flags & WRITABLE) != 0;
  }

  public boolean isEnumerable() {
    return (flags & ENUMERABLE) != 0;
  }

  public boolean isConfigurable() {
    return (flags & CONFIGURABLE) != 0;
  }

  boolean isPlain() {
    return flags == PLAIN;
  }
}
