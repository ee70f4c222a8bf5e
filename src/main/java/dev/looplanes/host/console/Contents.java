package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.collection.CollectionIterator;
import dev.looplanes.js.builtins.collection.JsCollection;
import dev.looplanes.js.builtins.collection.JsMap;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.JsPromise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The entries of arrays, collections and promises, and the properties of any object. */
final class Contents {
  private final Inspection inspection;
  private final InspectOptions options;
  private final int level;

  /** The level is that of the entries. */
  Contents(Inspection inspection, int level) {
    this.inspection = inspection;
    this.options = inspection.options();
    this.level = level;
  }

  List<String> ofArray(JsArray array) {
    List<String> entries = new ArrayList<>();
    long length = array.length();
    long[] present = null;
    long index = 0;
    while (index < length && entries.size() < options.maxArrayLength()) {
      Property element = array.ownProperty(Keys.ofIndex(index));
      if (element != null) {
        entries.add(inspection.indented(2, () -> valueOf(element, array)));
        index++;
      } else {
        present = present == null ? indicesOf(array) : present;
        int after = Math.abs(Arrays.binarySearch(present, index) + 1);
        long next = Math.max(index + 1, after < present.length ? present[after] : length);
        entries.add(
            options.paint(
                "<" + PrimitiveText.counted(next - index, "empty item") + ">",
                AnsiColour.UNDEFINED));
        index = next;
      }
    }
    return withRemainder(entries, length - index);
  }

  private long[] indicesOf(JsArray array) {
    List<PropertyKey> keys = array.ownKeys();
    inspection.realm().charge(keys.size());
    return keys.stream().mapToLong(PropertyKey::arrayIndex).filter(index -> index >= 0).toArray();
  }

  List<String> ofCollection(JsCollection collection) {
    return limited(
        collection.entries(),
        entry ->
            collection instanceof JsMap
                ? nested(entry.getKey()) + " => " + nested(entry.getValue())
                : nested(entry.getKey()));
  }

  List<String> ofIterator(CollectionIterator iterator) {
    return limited(
        iterator.remaining(),
        entry ->
            switch (iterator.kind()) {
              case KEYS -> nested(entry.getKey());
              case VALUES -> nested(entry.getValue());
              case ENTRIES -> inspection.indented(2, () -> pair(entry));
            });
  }

  private String pair(Map.Entry<Value, Value> entry) {
    List<String> both =
        List.of(inspection.value(entry.getKey(), level), inspection.value(entry.getValue(), level));
    return inspection
        .layout(level)
        .join(new ObjectForm("", "[", "]", null, List.of()), both, false);
  }

  List<String> ofPromise(JsPromise promise) {
    return List.of(
        switch (promise.state()) {
          case PENDING -> options.paint("<pending>", AnsiColour.SPECIAL);
          case FULFILLED -> nested(promise.result());
          case REJECTED ->
              options.paint("<rejected>", AnsiColour.SPECIAL) + " " + nested(promise.result());
        });
  }

  String ofProperty(JsObject object, PropertyKey key) {
    // An earlier getter or custom method may have deleted it.
    Property property =
        Objects.requireNonNullElse(object.find(key), Property.data(UNDEFINED, Property.PLAIN));
    int step = options.isDense() && !(object instanceof JsArray) ? 3 : 2;
    String value = inspection.indented(step, () -> valueOf(property, object));
    boolean ownLine = step == 3 && TextWidth.of(value) > options.breakLength();
    return inspection.primitives().ofKey(key, property.isEnumerable())
        + (ownLine ? ":\n" + " ".repeat(inspection.indentation() + step) : ": ")
        + value;
  }

  private String valueOf(Property property, JsObject owner) {
    if (property.getter() == null) {
      return property.setter() == null
          ? inspection.value(property.value(), level)
          : special("[Setter]");
    }
    boolean hasSetter = property.setter() != null;
    String label = hasSetter ? "[Getter/Setter" : "[Getter";
    if (!options.getters().equals(TRUE)
        && !options.getters().equals(string(hasSetter ? "set" : "get"))) {
      return special(label + "]");
    }
    try {
      Value value = property.read(owner);
      return value instanceof JsObject
          ? special(label + "]") + " " + inspection.value(value, level)
          : special(label + ":") + " " + inspection.value(value, level) + special("]");
    } catch (JsException failure) {
      String thrown = inspection.value(inspection.realm().thrownBy(failure), level);
      return special(label + ":") + " <Inspection threw (" + thrown + ")>" + special("]");
    }
  }

  private String special(String text) {
    return options.paint(text, AnsiColour.SPECIAL);
  }

  private String nested(Value value) {
    return inspection.indented(2, () -> inspection.value(value, level));
  }

  private <T> List<String> limited(List<T> items, Function<T, String> text) {
    inspection.realm().charge(items.size());
    List<String> entries = new ArrayList<>();
    while (entries.size() < Math.min(items.size(), options.maxArrayLength())) {
      entries.add(text.apply(items.get(entries.size())));
    }
    return withRemainder(entries, items.size() - entries.size());
  }

  private static List<String> withRemainder(List<String> entries, long remainder) {
    if (remainder > 0) {
      entries.add("... " + PrimitiveText.counted(remainder, "more item"));
    }
    return entries;
  }
}
