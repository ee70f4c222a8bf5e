package dev.looplanes.host.bytes;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.js.vm.meter.Meter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Buffer: a window on bytes that other Buffers may share. Its methods are in the library. */
public final class JsBytes extends JsObject {
  private static final long MAX_LENGTH = (Meter.MAX_HEAP_MEGABYTES << 20) * 2 / 3;
  private static final int MAX_LISTED_KEYS = 1 << 20;
  private static final int BYTES_PER_INSTRUCTION = 64;

  private static final class Storage {
    private final byte[] bytes;
    private @Nullable Supplier<byte[]> contents;

    Storage(byte[] bytes) {
      this.bytes = bytes;
    }

    byte[] filled() {
      if (contents != null) {
        System.arraycopy(contents.get(), 0, bytes, 0, bytes.length);
        contents = null;
      }
      return bytes;
    }
  }

  private final Realm realm;
  private final Storage storage;
  private final int offset;
  private final int length;

  private JsBytes(
      Realm realm, @Nullable JsObject prototype, Storage storage, int offset, int length) {
    super(prototype);
    this.realm = realm;
    this.storage = storage;
    this.offset = offset;
    this.length = length;
  }

  static JsBytes zeroed(Realm realm, @Nullable JsObject prototype, double length) {
    if (length > MAX_LENGTH) {
      throw new Halt.OutOfMemory();
    }
    int size = (int) length;
    realm.meter().spend(size / BYTES_PER_INSTRUCTION, size);
    return new JsBytes(realm, prototype, new Storage(new byte[size]), 0, size);
  }

  static JsBytes copyOf(Realm realm, @Nullable JsObject prototype, byte[] bytes) {
    JsBytes copy = zeroed(realm, prototype, bytes.length);
    copy.window().put(bytes);
    return copy;
  }

  static JsBytes at(Call call, int index) {
    return of(call.argument(index));
  }

  static JsBytes of(Value value) {
    if (value instanceof JsBytes bytes) {
      return bytes;
    }
    throw JsException.typeError("argument must be a buffer");
  }

  /** Another Buffer, whose contents are worked out only if somebody reads them. */
  JsBytes lazySibling(double size, Supplier<byte[]> contents) {
    JsBytes sibling = zeroed(realm, prototype(), size);
    sibling.storage.contents = contents;
    return sibling;
  }

  /** Only part of some shared bytes cannot wait until it is read. */
  void fillLazily(Supplier<byte[]> contents) {
    if (length == storage.bytes.length) {
      storage.contents = contents;
    } else {
      window().put(contents.get());
    }
  }

  /** The bounds are brought within this window. */
  JsBytes view(double start, double end) {
    int from = (int) Math.max(0, Math.min(start, length));
    int to = (int) Math.max(from, Math.min(end, length));
    realm.charge(3);
    return new JsBytes(realm, prototype(), storage, offset + from, to - from);
  }

  int length() {
    return length;
  }

  /** The bytes themselves, charged as one pass over them. */
  ByteBuffer window() {
    realm.meter().spend(length / BYTES_PER_INSTRUCTION);
    return ByteBuffer.wrap(storage.filled(), offset, length).slice();
  }

  /** The bytes of a buffer as another process reads them, which takes none of this one's time. */
  public static ByteBuffer seenFromOutside(Value buffer) {
    JsBytes bytes = of(buffer);
    return ByteBuffer.wrap(bytes.storage.filled(), bytes.offset, bytes.length).asReadOnlyBuffer();
  }

  byte[] toArray() {
    realm.meter().allocate(length);
    byte[] copy = new byte[length];
    window().get(copy);
    return copy;
  }

  @Override
  public boolean hasIndex(long index) {
    return index >= 0 && index < length;
  }

  @Override
  public Value getIndex(long index) {
    return hasIndex(index)
        ? number(Byte.toUnsignedInt(storage.filled()[offset + (int) index]))
        : UNDEFINED;
  }

  @Override
  public void setIndex(long index, Value value) {
    byte low = (byte) Conversions.toInt32(Conversions.toNumber(value));
    if (hasIndex(index)) {
      storage.filled()[offset + (int) index] = low;
    }
  }

  @Override
  public @Nullable Property ownProperty(PropertyKey key) {
    long index = key.arrayIndex();
    return hasIndex(index)
        ? Property.data(getIndex(index), Property.PLAIN)
        : super.ownProperty(key);
  }

  @Override
  public void define(PropertyKey key, Property property) {
    if (key.arrayIndex() == PropertyKey.NOT_AN_INDEX) {
      super.define(key, property);
    } else {
      setIndex(key.arrayIndex(), property.value());
    }
  }

  @Override
  protected void overwrite(PropertyKey key, Property property, Value value) {
    if (hasIndex(key.arrayIndex())) {
      setIndex(key.arrayIndex(), value);
    } else {
      super.overwrite(key, property, value);
    }
  }

  @Override
  public boolean delete(PropertyKey key) {
    return !hasIndex(key.arrayIndex()) && super.delete(key);
  }

  @Override
  public List<PropertyKey> ownKeys() {
    if (length > MAX_LISTED_KEYS) {
      throw new Halt.OutOfMemory();
    }
    realm.charge(length * 3L);
    List<PropertyKey> keys = new ArrayList<>();
    for (int index = 0; index < length; index++) {
      keys.add(Keys.ofIndex(index));
    }
    keys.addAll(super.ownKeys());
    return keys;
  }
}
