package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.meter.Meter;
import org.jspecify.annotations.Nullable;

/** Reads and writes properties and globals on behalf of bytecode. */
final class PropertyAccess {
  private static final int LOOKUP_COST = 2;
  private static final int LOOKUP_OVERHEAD = 3;
  private static final int DELETE_OVERHEAD = 24;

  private final Realm realm;

  PropertyAccess(Realm realm) {
    this.realm = realm;
  }

  Value getGlobal(PropertyKey name) {
    Property property = realm.global().find(name);
    if (property == null) {
      throw JsException.referenceError(name + " is not defined");
    }
    realm.meter().addOverhead(LOOKUP_OVERHEAD);
    realm.meter().spend(LOOKUP_COST);
    return property.read(realm.global());
  }

  void setGlobal(PropertyKey name, Value value, boolean isStrict) {
    if (isStrict && !realm.global().has(name)) {
      throw JsException.referenceError(name + " is not defined");
    }
    set(realm.global(), name, value, isStrict);
  }

  Value get(Value base, Value name) {
    if (name instanceof JsNumber number && number.value() == (int) number.value()) {
      Value element = element(base, (int) number.value());
      if (element != null) {
        return element;
      }
    } else if (base instanceof JsArray array && Keys.LENGTH.equals(name)) {
      return number((double) array.length());
    } else if (base instanceof JsString text && Keys.LENGTH.equals(name)) {
      return number(text.length());
    }
    realm.meter().addOverhead(LOOKUP_OVERHEAD);
    realm.meter().spend(LOOKUP_COST);
    PropertyKey key = name instanceof PropertyKey given ? given : Conversions.toKey(name);
    if (key instanceof JsSymbol symbol && symbol.isPrivate() && !base.isNullish()) {
      Property member = privateMember(base, symbol);
      if (member == null) {
        throw JsException.typeError(
            "Cannot read private member " + key + " from an object whose class did not declare it");
      }
      return member.read(base);
    }
    return realm.get(base, key);
  }

  private static @Nullable Value element(Value base, int index) {
    if (base instanceof JsArray array) {
      return array.plainElement(index);
    }
    return base instanceof JsString text && index >= 0 && index < text.length()
        ? Values.character(text.toString().charAt(index))
        : null;
  }

  /** Private methods sit on the prototype; a private field is never inherited. */
  private static @Nullable Property privateMember(Value base, JsSymbol name) {
    Property member = base instanceof JsObject object ? object.find(name) : null;
    return member != null && member.isWritable() && !((JsObject) base).hasOwn(name) ? null : member;
  }

  void set(Value base, Value name, Value value, boolean isStrict) {
    realm.meter().spend(LOOKUP_COST, Meter.BYTES_PER_ITEM);
    if (base instanceof JsArray array
        && name instanceof JsNumber index
        && index.value() == (int) index.value()
        && array.trySetPlain((int) index.value(), value)) {
      return;
    }
    realm.meter().addOverhead(LOOKUP_OVERHEAD);
    if (name instanceof JsNumber) {
      realm.meter().allocate(Meter.BYTES_PER_OBJECT);
    }
    PropertyKey key = Conversions.toKey(name);
    if (base.isNullish()) {
      throw JsException.typeError("Cannot set properties of " + base + " (setting '" + key + "')");
    }
    if (key instanceof JsSymbol symbol && symbol.isPrivate()) {
      setPrivate(base, symbol, value);
      return;
    }
    JsObject object = realm.toObject(base);
    if (!object.trySet(key, value, base) && isStrict) {
      throw JsException.typeError(
          base == object
              ? Wording.failedAssignment(object, key)
              : (object.hasOwn(key)
                      ? "Cannot assign to read only property '" + key + "' of "
                      : "Cannot create property '" + key + "' on ")
                  + base.typeOf()
                  + " '"
                  + base
                  + "'");
    }
  }

  private static void setPrivate(Value base, JsSymbol name, Value value) {
    Property member = privateMember(base, name);
    if (member == null) {
      throw JsException.typeError(
          "Cannot write private member " + name + " to an object whose class did not declare it");
    }
    if (!((JsObject) base).trySet(name, value, base)) {
      throw JsException.typeError(
          member.isAccessor()
              ? "'" + name + "' was defined without a setter"
              : "Private method '" + name + "' is not writable");
    }
  }

  boolean has(Value base, Value name) {
    if (!(base instanceof JsObject object)) {
      throw JsException.typeError(
          "Cannot use 'in' operator to search for '" + Wording.plain(name) + "' in " + base);
    }
    return (name instanceof JsSymbol symbol && symbol.isPrivate())
        ? privateMember(base, symbol) != null
        : object.has(Conversions.toKey(name));
  }

  boolean delete(Value base, Value name, boolean isStrict) {
    JsObject object = realm.toObject(base);
    PropertyKey key = Conversions.toKey(name);
    realm.meter().addOverhead(DELETE_OVERHEAD);
    boolean deleted = object.delete(key);
    if (!deleted && isStrict) {
      throw JsException.typeError(
          "Cannot delete property '" + key + "' of " + Wording.plain(object));
    }
    return deleted;
  }
}
