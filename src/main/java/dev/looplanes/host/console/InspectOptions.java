package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;

/** The options of {@code util.inspect}. Limits are numbers that may be infinite. */
record InspectOptions(
    double depth,
    double breakLength,
    Value compact,
    Value sorted,
    Value getters,
    boolean showHidden,
    boolean colors,
    boolean customInspect,
    boolean numericSeparator,
    double maxArrayLength,
    double maxStringLength) {
  static final InspectOptions DEFAULTS =
      new InspectOptions(2, 80, number(3), FALSE, FALSE, false, false, true, false, 100, 10_000);

  /** These options with whatever the given object sets. */
  InspectOptions with(Value overrides) {
    if (!(overrides instanceof JsObject given)) {
      return this;
    }
    return new InspectOptions(
        limit(given, "depth", depth),
        limit(given, "breakLength", breakLength),
        value(given, "compact", compact),
        value(given, "sorted", sorted),
        value(given, "getters", getters),
        flag(given, "showHidden", showHidden),
        flag(given, "colors", colors),
        flag(given, "customInspect", customInspect),
        flag(given, "numericSeparator", numericSeparator),
        limit(given, "maxArrayLength", maxArrayLength),
        limit(given, "maxStringLength", maxStringLength));
  }

  InspectOptions with(String name, Value value) {
    JsObject overrides = new JsObject(null);
    overrides.put(name, value);
    return with(overrides);
  }

  /** What a custom inspection method receives. */
  JsObject toObject(Realm realm, double remainingDepth) {
    JsObject object = realm.newObject();
    object.put("showHidden", bool(showHidden));
    object.put("depth", Double.isInfinite(depth) ? NULL : number(remainingDepth));
    object.put("colors", bool(colors));
    object.put("customInspect", bool(customInspect));
    object.put("maxArrayLength", number(maxArrayLength));
    object.put("maxStringLength", number(maxStringLength));
    object.put("breakLength", number(breakLength));
    object.put("compact", compact);
    object.put("sorted", sorted);
    object.put("getters", getters);
    object.put("numericSeparator", bool(numericSeparator));
    object.put("stylize", realm.newFunction("stylize", 2, this::stylize));
    return object;
  }

  private Value stylize(Call call) {
    for (AnsiColour colour : AnsiColour.values()) {
      if (colors && colour.name().equalsIgnoreCase(call.textAt(1))) {
        return string(colour.paint(call.textAt(0)));
      }
    }
    return call.argument(0);
  }

  String paint(String text, AnsiColour colour) {
    return colors ? colour.paint(text) : text;
  }

  /** The layout of {@code compact: true}, which keeps brackets on the lines of their contents. */
  boolean isDense() {
    return compact.equals(TRUE);
  }

  /** How many of the innermost levels may share a line. */
  double levelsPerLine() {
    return compact instanceof JsNumber levels ? levels.value() : 0;
  }

  private static Value value(JsObject given, String name, Value fallback) {
    return given.hasEnumerable(string(name)) ? given.get(name) : fallback;
  }

  private static boolean flag(JsObject given, String name, boolean fallback) {
    return value(given, name, bool(fallback)).isTruthy();
  }

  private static double limit(JsObject given, String name, double fallback) {
    double limit = Conversions.toNumber(value(given, name, number(fallback)));
    return Double.isNaN(limit) || given.get(name).equals(NULL) ? Double.POSITIVE_INFINITY : limit;
  }
}
