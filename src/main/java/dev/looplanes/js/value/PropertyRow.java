package dev.looplanes.js.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The properties of a small object, each linked to the one that was added after it. A row is known
 * by its first property, so that it takes no room of its own.
 */
final class PropertyRow {
  private static final int LONGEST = 8;

  private PropertyRow() {}

  static @Nullable Property find(@Nullable Property first, PropertyKey key) {
    Property property = first;
    while (property != null && !key.equals(property.key)) {
      property = property.next;
    }
    return property;
  }

  /** The row with the property in the place of its key, or null if there is no room for it. */
  static @Nullable Property with(@Nullable Property first, PropertyKey key, Property property) {
    Property before = null;
    Property old = first;
    int place = 0;
    for (; old != null && !key.equals(old.key); old = old.next) {
      before = old;
      place++;
    }
    if (place == LONGEST) {
      return null;
    }
    Property added = property.key == null ? property : property.without(0);
    added.key = key;
    added.next = old == null ? null : old.next;
    if (before == null) {
      return added;
    }
    before.next = added;
    return first;
  }

  static @Nullable Property without(@Nullable Property first, Property removed) {
    if (first == null || first == removed) {
      return removed.next;
    }
    first.next = without(first.next, removed);
    return first;
  }

  static List<PropertyKey> keys(@Nullable Property first) {
    List<PropertyKey> keys = new ArrayList<>();
    for (Property property = first; property != null; property = property.next) {
      keys.add(requireNonNull(property.key));
    }
    return keys;
  }

  static Map<PropertyKey, Property> hashed(@Nullable Property first) {
    Map<PropertyKey, Property> map = new LinkedHashMap<>();
    for (Property property = first; property != null; property = property.next) {
      map.put(requireNonNull(property.key), property.without(0));
    }
    return map;
  }
}
