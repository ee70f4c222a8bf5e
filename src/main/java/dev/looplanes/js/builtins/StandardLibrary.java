package dev.looplanes.js.builtins;

import dev.looplanes.js.builtins.iterator.IteratorBuiltins;
import dev.looplanes.js.builtins.json.JsonBuiltins;
import dev.looplanes.js.builtins.object.ReflectBuiltins;
import dev.looplanes.js.builtins.string.RegExpFactory;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import java.util.List;
import java.util.function.Supplier;

/** The standard objects of ECMA-262, except those that make or await promises. */
public final class StandardLibrary {
  private StandardLibrary() {}

  public static void install(Realm realm) {
    WorkInProgress.install(realm);
    realm.setRegExpFactory(new RegExpFactory(realm));
    for (StandardClass standardClass : StandardClass.values()) {
      standardClass.install(realm);
    }
    ErrorBuiltins.install(realm);
    installNamespace(realm, "Math", () -> MathBuiltins.MEMBERS);
    installNamespace(realm, "JSON", () -> JsonBuiltins.MEMBERS);
    installNamespace(realm, "Reflect", () -> ReflectBuiltins.MEMBERS);
    installIterator(realm, Intrinsic.ARRAY_ITERATOR, "Array Iterator", "arrayiteratorprototype");
    installIterator(realm, Intrinsic.STRING_ITERATOR, "String Iterator", "stringiteratorprototype");
    installIterator(realm, Intrinsic.MAP_ITERATOR, "Map Iterator", "mapiteratorprototype");
    installIterator(realm, Intrinsic.SET_ITERATOR, "Set Iterator", "setiteratorprototype");
    installIterator(
        realm,
        Intrinsic.REGEXP_STRING_ITERATOR,
        "RegExp String Iterator",
        "regexpstringiteratorprototype");
    Builtin.install(realm, realm.global(), () -> GlobalFunctions.MEMBERS);
  }

  private static void installNamespace(Realm realm, String name, Supplier<List<Builtin>> rows) {
    JsObject namespace = realm.newObject();
    Builtin.install(realm, namespace, rows);
    realm.global().putHidden(name, namespace);
  }

  private static void installIterator(
      Realm realm, Intrinsic prototype, String tag, String specName) {
    Builtin.install(realm, realm.prototype(prototype), () -> IteratorBuiltins.kind(tag, specName));
  }
}
