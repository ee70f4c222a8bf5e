package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An ordinary object. An exotic one overrides {@link #ownProperty}, {@link #define}, {@link
 * #delete} and {@link #ownKeys}, and {@link #overwrite} if the properties that it hands out are
 * copies.
 */
public non-sealed class JsObject extends Value {
  /** Making, listing or sorting one key. */
  protected static final int KEY_COST = 10;

  protected static final int BYTES_PER_KEY = 80;

  /** A prototype chain is paid for in stretches, so that a usual one is free. */
  private static final int LINKS_PER_CHARGE = 8;

  private static final int LINK_COST = 3;

  private @Nullable JsObject prototype;

  /** The properties are in a {@link PropertyRow} while they are few, and then hashed. */
  private @Nullable Property row;

  private @Nullable Map<PropertyKey, Property> hashed;
  private @Nullable Consumer<JsObject> deferred;
  private boolean extensible = true;

  public JsObject(@Nullable JsObject prototype) {
    this.prototype = prototype;
  }

  public final @Nullable JsObject prototype() {
    return prototype;
  }

  public final boolean inheritsFrom(Value other) {
    JsObject ancestor = prototype;
    for (int links = 1; ancestor != null && ancestor != other; links++) {
      // Deferred work may be what gives the ancestor its own prototype.
      ancestor.addDeferred();
      ancestor = ancestor.followLink(links);
    }
    return ancestor != null;
  }

  /** The prototype, as the given link of a walk along the chain. */
  public final @Nullable JsObject followLink(int links) {
    if (links % LINKS_PER_CHARGE == 0) {
      Metering.charge(LINKS_PER_CHARGE * LINK_COST);
    }
    return prototype;
  }

  /** Does not check for cycles or extensibility. */
  public final void setPrototype(@Nullable JsObject prototype) {
    this.prototype = prototype;
  }

  public final boolean isExtensible() {
    return extensible;
  }

  public final void preventExtensions() {
    extensible = false;
  }

  /** Adds properties only when one is first needed: most objects that use this never are. */
  public final void defer(Consumer<JsObject> addProperties) {
    deferred = deferred == null ? addProperties : deferred.andThen(addProperties);
  }

  private void addDeferred() {
    Consumer<JsObject> addProperties = deferred;
    if (addProperties != null) {
      deferred = null;
      addProperties.accept(this);
    }
  }

  public @Nullable Property ownProperty(PropertyKey key) {
    addDeferred();
    return stored(key);
  }

  private @Nullable Property stored(PropertyKey key) {
    return hashed == null ? PropertyRow.find(row, key) : hashed.get(key);
  }

  private Collection<PropertyKey> storedKeys() {
    return hashed == null ? PropertyRow.keys(row) : hashed.keySet();
  }

  /** Adds or replaces a property, whatever its attributes were. */
  public void define(PropertyKey key, Property property) {
    addDeferred();
    if (hashed == null) {
      Property longer = PropertyRow.with(row, key, property);
      if (longer != null) {
        row = longer;
        return;
      }
      hashed = PropertyRow.hashed(row);
      row = null;
    }
    hashed.put(key, property);
  }

  /** Stores into an own, writable data property. */
  protected void overwrite(PropertyKey key, Property property, Value value) {
    property.write(value);
  }

  /** False if the property is there and not configurable. */
  public boolean delete(PropertyKey key) {
    Property property = ownProperty(key);
    if (property != null && !property.isConfigurable()) {
      return false;
    }
    Property stored = stored(key);
    if (hashed != null) {
      hashed.remove(key);
    } else if (stored != null) {
      row = PropertyRow.without(row, stored);
    }
    return true;
  }

  /**
   * Indices in ascending order, then strings and then symbols as they were added. The list is the
   * caller's.
   */
  public List<PropertyKey> ownKeys() {
    addDeferred();
    List<PropertyKey> keys = new ArrayList<>();
    List<PropertyKey> indices = new ArrayList<>();
    List<PropertyKey> symbols = new ArrayList<>();
    for (PropertyKey key : storedKeys()) {
      Metering.charge(KEY_COST);
      if (key instanceof JsString) {
        (key.arrayIndex() == PropertyKey.NOT_AN_INDEX ? keys : indices).add(key);
      } else if (!((JsSymbol) key).isPrivate()) {
        symbols.add(key);
      }
    }
    indices.sort(JsObject::compareIndices);
    keys.addAll(0, indices);
    keys.addAll(symbols);
    return keys;
  }

  static int compareIndices(PropertyKey a, PropertyKey b) {
    Metering.charge(KEY_COST);
    return Long.compare(a.arrayIndex(), b.arrayIndex());
  }

  /** Whether it has no property at all. */
  public final boolean isBare() {
    return deferred == null && storedKeys().isEmpty();
  }

  /** The first few plain values and private fields. Looking changes nothing and runs nothing. */
  public final Map<PropertyKey, Value> peek(int most) {
    Map<PropertyKey, Value> first = new LinkedHashMap<>();
    for (PropertyKey key : storedKeys().stream().limit(most).toList()) {
      Property property = stored(key);
      if (!(key instanceof JsSymbol symbol && !symbol.isDeclared())
          && property != null
          && property.isEnumerable()
          && property.isAtHand()) {
        first.put(key, property.value());
      }
    }
    return first;
  }

  /**
   * The enumerable properties and the private fields, as they were added, without an array's plain
   * elements. Looking changes nothing and runs nothing.
   */
  public final Stream<Map.Entry<PropertyKey, Property>> peekFields() {
    return storedKeys().stream()
        .filter(
            key -> !(key instanceof JsSymbol symbol && symbol.isPrivate() && !symbol.isDeclared()))
        .map(key -> Map.entry(key, requireNonNull(stored(key))))
        .filter(field -> field.getValue().isEnumerable());
  }

  /** The value of its own data property, if that can be had without any work. */
  public final @Nullable Value peekAt(PropertyKey key) {
    Property property = stored(key);
    return property != null && property.isAtHand() ? property.value() : null;
  }

  /** What {@code Object.keys} lists. */
  public final List<JsString> enumerableKeys() {
    List<JsString> keys = new ArrayList<>();
    for (PropertyKey key : ownKeys()) {
      if (key instanceof JsString name && hasEnumerable(key)) {
        keys.add(name);
      }
    }
    return keys;
  }

  public final boolean hasEnumerable(PropertyKey key) {
    Property property = ownProperty(key);
    return property != null && property.isEnumerable();
  }

  /** The property, here or along the prototype chain. */
  public final @Nullable Property find(PropertyKey key) {
    int links = 0;
    for (JsObject holder = this; holder != null; holder = holder.followLink(++links)) {
      Property property = holder.ownProperty(key);
      if (property != null) {
        return property;
      }
    }
    return null;
  }

  public final boolean has(PropertyKey key) {
    return find(key) != null;
  }

  public final boolean hasOwn(PropertyKey key) {
    return ownProperty(key) != null;
  }

  public final Value get(PropertyKey key, Value receiver) {
    Property property = find(key);
    return property == null ? UNDEFINED : property.read(receiver);
  }

  public final Value get(PropertyKey key) {
    return get(key, this);
  }

  public final Value get(String name) {
    return get(string(name), this);
  }

  public Value getIndex(long index) {
    return get(Keys.ofIndex(index));
  }

  public boolean hasIndex(long index) {
    return has(Keys.ofIndex(index));
  }

  public void setIndex(long index, Value value) {
    set(Keys.ofIndex(index), value);
  }

  /** Assigns as sloppy code does: false where strict code would throw. */
  public final boolean trySet(PropertyKey key, Value value, Value receiver) {
    Property own = ownProperty(key);
    Property found = own != null || prototype == null ? own : prototype.find(key);
    if (found != null && !found.isWritable()) {
      JsFunction setter = found.setter();
      if (setter != null) {
        setter.call(receiver, value);
      }
      return setter != null;
    }
    if (!(receiver instanceof JsObject target)) {
      return false;
    }
    Property existing = target == this ? own : target.ownProperty(key);
    if (existing == null && target.extensible) {
      target.define(key, Property.data(value, Property.PLAIN));
      return true;
    }
    if (existing != null && existing.isWritable()) {
      target.overwrite(key, existing, value);
      return true;
    }
    return false;
  }

  /** Assigns as strict code does. */
  public final void set(PropertyKey key, Value value) {
    if (!trySet(key, value, this)) {
      throw JsException.typeError(Wording.failedAssignment(this, key));
    }
  }

  public final void set(String name, Value value) {
    set(string(name), value);
  }

  /** Creates a plain property as a literal does, calling no setter. */
  public final void put(PropertyKey key, Value value) {
    define(key, Property.data(value, Property.PLAIN));
  }

  public final void put(String name, Value value) {
    put(string(name), value);
  }

  public final void putHidden(PropertyKey key, Value value) {
    define(key, Property.data(value, Property.HIDDEN));
  }

  public final void putHidden(String name, Value value) {
    putHidden(string(name), value);
  }

  @Override
  public String typeOf() {
    return "object";
  }
}
