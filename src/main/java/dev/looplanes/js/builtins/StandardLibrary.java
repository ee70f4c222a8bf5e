package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Property;
import dev.looplanes.js.vm.Realm;

/** The standard objects of ECMA-262, except those that make or await promises. */
public final class StandardLibrary {
  private StandardLibrary() {}

  public static void install(Realm realm) {
    realm.global().putHidden("globalThis", realm.global());
    realm.global().define(string("undefined"), Property.data(UNDEFINED, 0));
  }
}
