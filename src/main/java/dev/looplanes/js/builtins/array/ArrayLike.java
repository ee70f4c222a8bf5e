package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array or any object with a length, as an array method sees it. Each access is charged. */
public final class ArrayLike {
  private static final int PLAIN_ACCESS_COST = 1;

  /** Any element but a plain one is looked up by its name. */
  private static final int NAMED_ACCESS_COST = 30;

  private final Realm realm;
  private final JsObject object;
  private final long length;

  public ArrayLike(Realm realm, JsObject object) {
    this.realm = realm;
    this.object = object;
    this.length = Conversions.lengthOf(object);
  }

  static ArrayLike of(Call call) {
    return new ArrayLike(call.realm(), call.realm().toObject(call.receiver()));
  }

  /** For the methods in which V8 names itself when the receiver is missing. */
  static ArrayLike of(Call call, String method) {
    if (call.receiver().isNullish()) {
      AbstractOperations.requireReceiver(call, "Array.prototype." + method);
    }
    return of(call);
  }

  JsObject object() {
    return object;
  }

  /** The length at the start of the call. */
  public long length() {
    return length;
  }

  long index(Value relative, long whenUndefined) {
    return AbstractOperations.relativeIndex(relative, length, whenUndefined);
  }

  /** Null for a hole. */
  @Nullable Value find(long index) {
    Value plain = object instanceof JsArray array ? array.plainElement(index) : null;
    realm.meter().spend(plain != null ? PLAIN_ACCESS_COST : NAMED_ACCESS_COST);
    return plain != null || !object.hasIndex(index) ? plain : object.getIndex(index);
  }

  public Value get(long index) {
    return AbstractOperations.orUndefined(find(index));
  }

  /** Null makes a hole. */
  void set(long index, @Nullable Value value) {
    if (value == null) {
      realm.meter().spend(NAMED_ACCESS_COST);
      AbstractOperations.deleteElement(object, index);
    } else if (object instanceof JsArray array && array.trySetPlain(index, value)) {
      realm.meter().spend(PLAIN_ACCESS_COST, Integer.BYTES);
    } else {
      realm.meter().spend(NAMED_ACCESS_COST, NAMED_ACCESS_COST * 8L);
      object.setIndex(index, value);
    }
  }

  /** The two ranges may overlap. */
  void move(long from, long to, long count) {
    for (long done = 0; done < count && from != to; done++) {
      long offset = to < from ? done : count - 1 - done;
      set(to + offset, find(from + offset));
    }
  }

  /** Copies a range into a new array, holes included. */
  void copyTo(JsObject target, long at, long from, long to) {
    for (long index = from; index < to; index++) {
      Value element = find(index);
      if (element != null) {
        realm.charge(1);
        AbstractOperations.createElement(target, at + index - from, element);
      }
    }
  }

  /** A copy in which holes read as {@code undefined}. */
  List<Value> toList() {
    if (JsArray.toLength(number((double) length)) > JsArray.MAX_ELEMENTS) {
      throw new Halt.OutOfMemory();
    }
    realm.charge(length / 4);
    List<Value> elements = new ArrayList<>((int) length);
    for (long index = 0; index < length; index++) {
      elements.add(get(index));
    }
    return elements;
  }

  void setLength(long wanted) {
    ArrayConstructor.setLength(object, wanted);
  }
}
