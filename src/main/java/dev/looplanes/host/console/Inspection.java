package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One walk over a value: how far it is indented, and which objects it is inside. */
final class Inspection {
  private static final int OBJECT_OVERHEAD = 700;
  private static final int PRIMITIVE_OVERHEAD = 100;

  private final Realm realm;
  private final InspectOptions options;
  private final PrimitiveText primitives;
  private final Set<JsObject> ancestors = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<JsObject, Integer> circularNumbers = new IdentityHashMap<>();
  private int indentation;
  private int lastOpenedLevel;

  Inspection(Realm realm, InspectOptions options) {
    this.realm = realm;
    this.options = options;
    this.primitives = new PrimitiveText(options);
  }

  Realm realm() {
    return realm;
  }

  InspectOptions options() {
    return options;
  }

  PrimitiveText primitives() {
    return primitives;
  }

  int indentation() {
    return indentation;
  }

  EntryLayout layout(int level) {
    return new EntryLayout(options, indentation, lastOpenedLevel - level);
  }

  String indented(int step, Supplier<String> text) {
    indentation += step;
    try {
      return text.get();
    } finally {
      indentation -= step;
    }
  }

  String value(Value value, int level) {
    String text =
        value instanceof JsObject object
            ? realm.nested(() -> customOrObject(object, level))
            : primitives.of(value, indentation);
    realm.meter().spendOverhead(value instanceof JsObject ? OBJECT_OVERHEAD : PRIMITIVE_OVERHEAD);
    realm.charge(4);
    realm.chargeText(text.length());
    if (level == 0) {
      realm.edition().laidOut(text);
    }
    return text;
  }

  String unquoted(Value value, int level) {
    return value instanceof JsString ? value.toString() : value(value, level);
  }

  private String customOrObject(JsObject object, int level) {
    if (options.customInspect()
        && object.get(realm.symbolFor(Inspector.CUSTOM)) instanceof JsFunction method
        && !isClassPrototype(object)) {
      JsObject given = options.toObject(realm, options.depth() - level);
      Value result =
          method.call(object, given.get("depth"), given, new Inspector(realm).function());
      if (result instanceof JsString text) {
        JsString.checkLength(text.length() + text.toString().lines().count() * indentation);
        return text.toString().replace("\n", "\n" + " ".repeat(indentation));
      } else if (!result.equals(object)) {
        return value(result, level);
      }
    }
    if (ancestors.contains(object)) {
      circularNumbers.putIfAbsent(object, circularNumbers.size() + 1);
      return options.paint("[Circular *" + circularNumbers.get(object) + "]", AnsiColour.SPECIAL);
    }
    return object(object, level);
  }

  private static boolean isClassPrototype(JsObject object) {
    return object.get(Keys.CONSTRUCTOR) instanceof JsObject constructor
        && constructor.get(Keys.PROTOTYPE).equals(object);
  }

  private String object(JsObject object, int level) {
    if (level <= options.depth()
        && object.get(Inspector.WHEN_SHOWN) instanceof JsFunction listener) {
      listener.call(object);
    }
    TypeName type = TypeName.of(object, this, level);
    ObjectForm shape = new Shapes(this, object, type, level).shape();
    if (shape.isEmpty() || (object instanceof JsRegExp && level > options.depth())) {
      return shape.whenEmpty();
    } else if (level > options.depth()) {
      String label = type.label(object instanceof JsArray ? "Array" : "Object");
      return options.paint(
          type.constructor() == null ? label : "[" + label + "]", AnsiColour.SPECIAL);
    }
    lastOpenedLevel = level;
    List<String> entries = entries(object, shape, level + 1);
    JsString.checkLength(entries.stream().mapToLong(entry -> entry.length() + indentation).sum());
    return layout(level)
        .join(
            withReference(object, shape),
            entries,
            object instanceof JsArray array && startsWithNumbers(array, entries.size()));
  }

  private List<String> entries(JsObject object, ObjectForm shape, int level) {
    ancestors.add(object);
    try {
      List<String> entries =
          new ArrayList<>(shape.contents() == null ? List.of() : shape.contents().get());
      int elements = shape.isList() ? entries.size() : 0;
      Contents contents = new Contents(this, level);
      shape.keys().forEach(key -> entries.add(contents.ofProperty(object, key)));
      if (options.sorted().isTruthy()) {
        sort(entries.subList(elements, entries.size()));
      }
      return entries;
    } finally {
      ancestors.remove(object);
    }
  }

  /** A comparator of the program's may be inconsistent, which Java's own sort would refuse. */
  private void sort(List<String> entries) {
    if (options.sorted() instanceof JsFunction comparator) {
      JsArray texts = realm.newArray(entries.stream().map(Values::string).toList());
      realm.invoke(texts, string("sort"), comparator);
      for (int i = 0; i < entries.size(); i++) {
        entries.set(i, Conversions.toText(texts.getIndex(i)));
      }
    } else {
      Collections.sort(entries);
    }
  }

  private ObjectForm withReference(JsObject object, ObjectForm shape) {
    Integer number = circularNumbers.get(object);
    if (number == null) {
      return shape;
    }
    String mark = options.paint("<ref *" + number + ">", AnsiColour.SPECIAL);
    return options.isDense()
        ? new ObjectForm(shape.base(), mark + " " + shape.open(), shape.close(), null, List.of())
        : new ObjectForm(
            shape.base().isEmpty() ? mark : mark + " " + shape.base(),
            shape.open(),
            shape.close(),
            null,
            List.of());
  }

  private static boolean startsWithNumbers(JsArray array, int count) {
    return IntStream.range(0, count)
        .mapToObj(array::getIndex)
        .allMatch(element -> element instanceof JsNumber || element instanceof JsBigInt);
  }
}
