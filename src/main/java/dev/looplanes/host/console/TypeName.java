package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import org.jspecify.annotations.Nullable;

/**
 * What an object is called.
 *
 * @param constructor absent if the object has no prototype
 * @param tag its {@code Symbol.toStringTag}, or empty
 */
record TypeName(@Nullable String constructor, String tag) {
  static TypeName of(JsObject object, Inspection inspection, int level) {
    boolean tagIsListed =
        inspection.options().showHidden()
            ? object.hasOwn(JsSymbol.TO_STRING_TAG)
            : object.hasEnumerable(JsSymbol.TO_STRING_TAG);
    String tag =
        !tagIsListed && object.get(JsSymbol.TO_STRING_TAG) instanceof JsString text
            ? text.toString()
            : "";
    return new TypeName(constructorOf(object, inspection, level), tag);
  }

  private static @Nullable String constructorOf(JsObject object, Inspection inspection, int level) {
    for (JsObject holder = object; holder != null; holder = holder.prototype()) {
      inspection.realm().charge(1);
      JsFunction constructor = ownConstructor(holder);
      if (constructor != null
          && constructor.get(Keys.NAME).isTruthy()
          && object.inheritsFrom(constructor.get(Keys.PROTOTYPE))) {
        return Conversions.toText(constructor.get(Keys.NAME));
      }
    }
    JsObject prototype = object.prototype();
    if (prototype == null) {
      return null;
    } else if (level > inspection.options().depth()) {
      return "Object <Complex prototype>";
    }
    String inherited =
        inspection.realm().nested(() -> of(prototype, inspection, level + 1)).constructor;
    InspectOptions outline =
        inspection.options().with("depth", number(-1)).with("customInspect", FALSE);
    return "Object <"
        + (inherited != null
            ? inherited
            : new Inspection(inspection.realm(), outline).value(prototype, 0))
        + ">";
  }

  static @Nullable JsFunction ownConstructor(JsObject holder) {
    Property property = holder.ownProperty(Keys.CONSTRUCTOR);
    return property != null && property.value() instanceof JsFunction function ? function : null;
  }

  boolean is(String name) {
    return name.equals(constructor);
  }

  boolean isJust(String name) {
    return is(name) && tag.isEmpty();
  }

  /** As in {@code Map(2)}. The kind names an object that has no prototype. */
  String label(String kind, String size) {
    if (constructor == null) {
      return "[" + kind + size + ": null prototype]" + (tag.equals(kind) ? "" : bracketedTag());
    }
    return constructor + size + (constructorSaysTag(constructor) ? "" : bracketedTag());
  }

  String label(String kind) {
    return label(kind, "");
  }

  /** The tag with a space before it, unless it would only repeat the constructor. */
  String distinctTag() {
    return is(tag) ? "" : bracketedTag();
  }

  private String bracketedTag() {
    return tag.isEmpty() ? "" : " [" + tag + "]";
  }

  private boolean constructorSaysTag(String name) {
    int end = name.indexOf(tag) + tag.length();
    return name.contains(tag) && (end == name.length() || Character.isUpperCase(name.charAt(end)));
  }
}
