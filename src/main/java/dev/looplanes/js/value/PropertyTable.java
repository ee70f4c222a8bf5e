package dev.looplanes.js.value;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object's properties in order of insertion: searched in a row while few, hashed when many. */
final class PropertyTable {
  private static final int MOST_IN_A_ROW = 8;

  private PropertyKey[] keys = new PropertyKey[2];
  private Property[] properties = new Property[2];
  private int count;
  private @Nullable Map<PropertyKey, Property> hashed;

  @Nullable Property get(PropertyKey key) {
    if (hashed != null) {
      return hashed.get(key);
    }
    int at = indexOf(key);
    return at < 0 ? null : properties[at];
  }

  void put(PropertyKey key, Property property) {
    if (hashed != null) {
      hashed.put(key, property);
      return;
    }
    int at = indexOf(key);
    if (at >= 0) {
      properties[at] = property;
    } else if (count == MOST_IN_A_ROW) {
      switchToHashing().put(key, property);
    } else {
      if (count == keys.length) {
        keys = Arrays.copyOf(keys, count * 2);
        properties = Arrays.copyOf(properties, count * 2);
      }
      keys[count] = key;
      properties[count++] = property;
    }
  }

  void remove(PropertyKey key) {
    (hashed != null ? hashed : switchToHashing()).remove(key);
  }

  Collection<PropertyKey> keys() {
    return hashed != null ? hashed.keySet() : Arrays.asList(keys).subList(0, count);
  }

  List<PropertyKey> firstKeys(int most) {
    return keys().stream().limit(most).toList();
  }

  private int indexOf(PropertyKey key) {
    for (int i = 0; i < count; i++) {
      if (keys[i].equals(key)) {
        return i;
      }
    }
    return -1;
  }

  private Map<PropertyKey, Property> switchToHashing() {
    Map<PropertyKey, Property> map = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      map.put(keys[i], properties[i]);
    }
    keys = new PropertyKey[0];
    properties = new Property[0];
    count = 0;
    hashed = map;
    return map;
  }
}
