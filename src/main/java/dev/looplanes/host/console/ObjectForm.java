package dev.looplanes.host.console;

import dev.looplanes.js.value.PropertyKey;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How one object is written: {@code base open contents, properties close}.
 *
 * @param base text that stands for the object itself, such as a date's or an error's
 * @param contents makes the entries that are not properties, or is absent if there can be none
 * @param keys the properties to list
 */
record ObjectForm(
    String base,
    String open,
    String close,
    @Nullable Supplier<List<String>> contents,
    List<PropertyKey> keys) {
  static ObjectForm ofBase(String base, List<PropertyKey> keys) {
    return new ObjectForm(base, "{", "}", null, keys);
  }

  static ObjectForm inBraces(
      String label, @Nullable Supplier<List<String>> contents, List<PropertyKey> keys) {
    return new ObjectForm("", label.isEmpty() ? "{" : label + " {", "}", contents, keys);
  }

  boolean isList() {
    return close.equals("]");
  }

  boolean isEmpty() {
    return contents == null && keys.isEmpty();
  }

  String whenEmpty() {
    return base.isEmpty() ? open + close : base;
  }
}
