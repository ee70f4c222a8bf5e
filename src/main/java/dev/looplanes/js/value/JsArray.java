package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.number;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An array. Plain elements near the start sit in a Java array, where a hole is null; any other
 * element is an ordinary property.
 */
public final class JsArray extends JsObject {
  public static final long MAX_LENGTH = 0xFFFF_FFFFL;

  /** More elements than this could not fit the heap. */
  public static final int MAX_ELEMENTS = 1 << 24;

  private static final int WIDEST_GAP = 1 << 16;

  private static final int LONGEST_FREE = 64;
  private static final int SLOTS_PER_INSTRUCTION = 2;

  private @Nullable Value[] elements;

  /** Where element 0 sits, so that taking from the front of a queue costs nothing. */
  private int offset;

  private long length;
  private boolean lengthWritable = true;
  private boolean hasOrdinaryElements;

  /** Takes ownership of the elements. */
  public JsArray(@Nullable JsObject prototype, @Nullable Value[] elements) {
    super(prototype);
    this.elements = elements;
    this.length = elements.length;
  }

  public long length() {
    return length;
  }

  /** Whether elements may be added, removed and moved without any check. */
  public boolean isSimple() {
    return !hasOrdinaryElements && lengthWritable && isExtensible();
  }

  /** The element if it is plain; null for a hole or any other. */
  public @Nullable Value plainElement(long index) {
    return index >= 0 && index < elements.length - offset ? elements[offset + (int) index] : null;
  }

  /** Stores an element if that needs no check and no ordinary property. */
  public boolean trySetPlain(long index, Value value) {
    if (plainElement(index) == null) {
      if (index < 0 || !isSimple() || !makeRoomFor(index)) {
        return false;
      }
      length = Math.max(length, index + 1);
    }
    elements[offset + (int) index] = value;
    return true;
  }

  private boolean makeRoomFor(long index) {
    int capacity = elements.length - offset;
    if (index < capacity) {
      return true;
    }
    if (index > capacity + WIDEST_GAP && (index >= length || index >= MAX_ELEMENTS)) {
      return false;
    }
    if (index >= MAX_ELEMENTS) {
      throw new Halt.OutOfMemory();
    }
    int grown = (int) (index + index / 2 + 4);
    if (grown > LONGEST_FREE) {
      Metering.charge(grown / SLOTS_PER_INSTRUCTION, grown * 4L);
    }
    elements = Arrays.copyOfRange(elements, offset, offset + grown);
    offset = 0;
    return true;
  }

  public void push(Value value) {
    setIndex(length, value);
  }

  /** Removes the first element of a simple array that is not empty. */
  public Value shift() {
    Value first = getIndex(0);
    if (offset < elements.length) {
      elements[offset++] = null;
    }
    length--;
    return first;
  }

  public void setLength(long wanted) {
    long kept = wanted;
    if (hasOrdinaryElements && wanted < length) {
      List<PropertyKey> keys = super.ownKeys();
      for (int i = keys.size() - 1; i >= 0; i--) {
        long index = keys.get(i).arrayIndex();
        if (index >= kept && !delete(keys.get(i))) {
          kept = index + 1;
        }
      }
    }
    long end = Math.min(length, elements.length - offset);
    if (end - kept > LONGEST_FREE) {
      Metering.charge((end - kept) / SLOTS_PER_INSTRUCTION);
    }
    if (kept < end) {
      Arrays.fill(elements, offset + (int) kept, offset + (int) end, null);
    }
    length = kept;
  }

  @Override
  public Value getIndex(long index) {
    Value element = plainElement(index);
    return element != null ? element : super.getIndex(index);
  }

  @Override
  public boolean hasIndex(long index) {
    return plainElement(index) != null || (hasOrdinaryElements && super.hasIndex(index));
  }

  @Override
  public void setIndex(long index, Value value) {
    if (!trySetPlain(index, value)) {
      super.setIndex(index, value);
    }
  }

  @Override
  public @Nullable Property ownProperty(PropertyKey key) {
    if (Keys.LENGTH.equals(key)) {
      return Property.data(number((double) length), lengthWritable ? Property.WRITABLE : 0);
    }
    Value element = plainElement(key.arrayIndex());
    return element != null ? Property.data(element, Property.PLAIN) : super.ownProperty(key);
  }

  @Override
  public void define(PropertyKey key, Property property) {
    long index = key.arrayIndex();
    if (Keys.LENGTH.equals(key)) {
      setLength(toLength(property.value()));
      lengthWritable = property.isWritable();
    } else if (index == PropertyKey.NOT_AN_INDEX) {
      super.define(key, property);
    } else if (!property.isPlain() || !trySetPlain(index, property.value())) {
      clearPlain(index);
      hasOrdinaryElements = true;
      length = Math.max(length, index + 1);
      super.define(key, property);
    }
  }

  @Override
  protected void overwrite(PropertyKey key, Property property, Value value) {
    if (Keys.LENGTH.equals(key)) {
      setLength(toLength(value));
    } else if (!trySetPlain(key.arrayIndex(), value)) {
      super.overwrite(key, property, value);
    }
  }

  @Override
  public boolean delete(PropertyKey key) {
    return clearPlain(key.arrayIndex()) || super.delete(key);
  }

  private boolean clearPlain(long index) {
    boolean present = plainElement(index) != null;
    if (present) {
      elements[offset + (int) index] = null;
    }
    return present;
  }

  @Override
  public List<PropertyKey> ownKeys() {
    List<PropertyKey> keys = new ArrayList<>();
    int end = (int) Math.min(length, elements.length - offset);
    for (int index = 0; index < end; index++) {
      Metering.chargeRound(index, 1);
      if (elements[offset + index] != null) {
        Metering.charge(KEY_COST, BYTES_PER_KEY);
        keys.add(Keys.ofIndex(index));
      }
    }
    List<PropertyKey> others = super.ownKeys();
    if (hasOrdinaryElements) {
      others.stream().filter(JsArray::isIndex).forEach(keys::add);
      keys.sort(JsObject::compareIndices);
      others.removeIf(JsArray::isIndex);
    }
    keys.add(Keys.LENGTH);
    keys.addAll(others);
    return keys;
  }

  /** The keys that are neither indices nor {@code length}, without visiting the elements. */
  public List<PropertyKey> namedKeys() {
    List<PropertyKey> keys = super.ownKeys();
    keys.removeIf(JsArray::isIndex);
    return keys;
  }

  private static boolean isIndex(PropertyKey key) {
    return key.arrayIndex() != PropertyKey.NOT_AN_INDEX;
  }

  /** The value as an array's length, or a RangeError. */
  public static long toLength(Value value) {
    double wanted = Conversions.toNumber(value);
    if (wanted < 0 || wanted > MAX_LENGTH || wanted != Math.floor(wanted)) {
      throw JsException.rangeError("Invalid array length");
    }
    return (long) wanted;
  }
}
