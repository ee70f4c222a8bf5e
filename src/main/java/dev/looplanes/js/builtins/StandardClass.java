package dev.looplanes.js.builtins;

import dev.looplanes.js.builtins.array.ArrayConstructor;
import dev.looplanes.js.builtins.array.ArrayPrototype;
import dev.looplanes.js.builtins.collection.CollectionConstructors;
import dev.looplanes.js.builtins.collection.MapBuiltins;
import dev.looplanes.js.builtins.collection.SetBuiltins;
import dev.looplanes.js.builtins.collection.WeakBuiltins;
import dev.looplanes.js.builtins.date.DateBuiltins;
import dev.looplanes.js.builtins.iterator.IteratorBuiltins;
import dev.looplanes.js.builtins.object.FunctionBuiltins;
import dev.looplanes.js.builtins.object.ObjectConstructor;
import dev.looplanes.js.builtins.object.ObjectPrototype;
import dev.looplanes.js.builtins.string.RegExpBuiltins;
import dev.looplanes.js.builtins.string.StringConstructor;
import dev.looplanes.js.builtins.string.StringPrototype;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import java.util.List;
import java.util.stream.Stream;

/**
 * The standard constructors, errors and Promise apart. Their code is reached through switches, so
 * that Java loads a family only when a program touches it.
 */
enum StandardClass {
  OBJECT("Object", 1, Intrinsic.OBJECT),
  FUNCTION("Function", 1, Intrinsic.FUNCTION),
  ARRAY("Array", 1, Intrinsic.ARRAY),
  NUMBER("Number", 1, Intrinsic.NUMBER),
  BOOLEAN("Boolean", 1, Intrinsic.BOOLEAN),
  STRING("String", 1, Intrinsic.STRING),
  SYMBOL("Symbol", 0, Intrinsic.SYMBOL),
  BIGINT("BigInt", 1, Intrinsic.BIGINT),
  DATE("Date", 7, Intrinsic.DATE),
  REGEXP("RegExp", 2, Intrinsic.REGEXP),
  MAP("Map", 0, Intrinsic.MAP),
  SET("Set", 0, Intrinsic.SET),
  WEAK_MAP("WeakMap", 0, Intrinsic.WEAK_MAP),
  WEAK_SET("WeakSet", 0, Intrinsic.WEAK_SET),
  ITERATOR("Iterator", 0, Intrinsic.ITERATOR);

  private final String globalName;
  private final int length;
  private final Intrinsic prototype;

  StandardClass(String globalName, int length, Intrinsic prototype) {
    this.globalName = globalName;
    this.length = length;
    this.prototype = prototype;
  }

  void install(Realm realm) {
    JsFunction constructor =
        realm.newConstructor(globalName, length, realm.prototype(prototype), this::construct);
    Builtin.install(realm, constructor, this::statics);
    Builtin.install(realm, realm.prototype(prototype), this::members);
    realm.global().putHidden(globalName, constructor);
  }

  private Value construct(Call call) {
    return switch (this) {
      case OBJECT -> ObjectConstructor.construct(call);
      case FUNCTION -> throw new Halt.Unsupported("Function()");
      case ARRAY -> ArrayConstructor.construct(call);
      case NUMBER -> NumberBuiltins.construct(call);
      case BOOLEAN -> BooleanBuiltins.construct(call);
      case STRING -> StringConstructor.construct(call);
      case SYMBOL -> SymbolBuiltins.construct(call);
      case BIGINT -> BigIntBuiltins.construct(call);
      case DATE -> DateBuiltins.construct(call);
      case REGEXP -> RegExpBuiltins.construct(call);
      case MAP -> CollectionConstructors.map(call);
      case SET -> CollectionConstructors.set(call);
      case WEAK_MAP -> CollectionConstructors.weakMap(call);
      case WEAK_SET -> CollectionConstructors.weakSet(call);
      case ITERATOR -> IteratorBuiltins.construct(call);
    };
  }

  List<Builtin> statics() {
    return switch (this) {
      case OBJECT -> ObjectConstructor.STATICS;
      case ARRAY -> ArrayConstructor.STATICS;
      case NUMBER -> NumberBuiltins.STATICS;
      case STRING -> StringConstructor.STATICS;
      case SYMBOL -> SymbolBuiltins.STATICS;
      case BIGINT -> BigIntBuiltins.STATICS;
      case DATE -> DateBuiltins.STATICS;
      case REGEXP -> RegExpBuiltins.STATICS;
      case MAP -> MapBuiltins.STATICS;
      case SET -> SetBuiltins.STATICS;
      case ITERATOR -> IteratorBuiltins.STATICS;
      case FUNCTION, BOOLEAN, WEAK_MAP, WEAK_SET -> List.of();
    };
  }

  List<Builtin> members() {
    return switch (this) {
      case OBJECT -> ObjectPrototype.MEMBERS;
      case FUNCTION -> FunctionBuiltins.MEMBERS;
      case ARRAY -> ArrayPrototype.MEMBERS;
      case NUMBER -> NumberBuiltins.MEMBERS;
      case BOOLEAN -> BooleanBuiltins.MEMBERS;
      case STRING ->
          Stream.concat(StringPrototype.MEMBERS.stream(), StringPrototype.REFUSED.stream())
              .toList();
      case SYMBOL -> SymbolBuiltins.MEMBERS;
      case BIGINT -> BigIntBuiltins.MEMBERS;
      case DATE -> DateBuiltins.Prototype.MEMBERS;
      case REGEXP -> RegExpBuiltins.MEMBERS;
      case MAP -> MapBuiltins.MEMBERS;
      case SET -> SetBuiltins.MEMBERS;
      case WEAK_MAP -> WeakBuiltins.MAP_MEMBERS;
      case WEAK_SET -> WeakBuiltins.SET_MEMBERS;
      case ITERATOR -> IteratorBuiltins.MEMBERS;
    };
  }
}
