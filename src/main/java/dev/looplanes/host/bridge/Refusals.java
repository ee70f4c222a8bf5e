package dev.looplanes.host.bridge;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.MemberList.Member;
import dev.looplanes.host.bridge.MemberList.TypeOf;
import dev.looplanes.host.console.Inspector;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsBigInt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Environment;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Gives an object each member that the real runtime's has and ours lacks, as one that stops the run
 * with its name. It does so when the object is first used, so a run pays only for what it touches.
 */
public final class Refusals {
  /** One object of ours may stand for several real ones. */
  private record Reached(JsObject object, String owner) {}

  private static final String GLOBAL = "globalThis";
  private static final String PROTOTYPE = ".prototype";

  /** A literal reaches these without going through its class. */
  private static final Map<String, Intrinsic> STANDARD_PROTOTYPES =
      Map.ofEntries(
          Map.entry("Array", Intrinsic.ARRAY),
          Map.entry("BigInt", Intrinsic.BIGINT),
          Map.entry("Boolean", Intrinsic.BOOLEAN),
          Map.entry("Date", Intrinsic.DATE),
          Map.entry("Function", Intrinsic.FUNCTION),
          Map.entry("Iterator", Intrinsic.ITERATOR),
          Map.entry("Map", Intrinsic.MAP),
          Map.entry("Number", Intrinsic.NUMBER),
          Map.entry("Promise", Intrinsic.PROMISE),
          Map.entry("RegExp", Intrinsic.REGEXP),
          Map.entry("Set", Intrinsic.SET),
          Map.entry("String", Intrinsic.STRING),
          Map.entry("Symbol", Intrinsic.SYMBOL),
          Map.entry("WeakMap", Intrinsic.WEAK_MAP),
          Map.entry("WeakSet", Intrinsic.WEAK_SET));

  private final Realm realm;
  private final LoadedFiles files;
  private final MemberList recorded;
  private final Runnable onShown;
  private final Set<Reached> reached = new HashSet<>();
  private final Set<JsObject> leftAlone = new HashSet<>();
  private final Map<Compilation, TypeTests> typeTests = new HashMap<>();

  /** The listener hears when an object is printed whose real twin has more to print. */
  public Refusals(Realm realm, Environment runtime, LoadedFiles files, Runnable onShown) {
    this.onShown = onShown;
    this.realm = realm;
    this.files = files;
    this.recorded = MemberList.of(runtime);
  }

  /** The global object and the standard ones. Comes after all that is modelled of them. */
  public void completeGlobals() {
    JsObject global = realm.global();
    if (recorded.namesOf(GLOBAL).contains("navigator")) {
      global.putHidden("navigator", newUnmodelled("navigator"));
    }
    STANDARD_PROTOTYPES.forEach(
        (name, intrinsic) -> complete(realm.prototype(intrinsic), name + PROTOTYPE));
    reach(global, GLOBAL);
  }

  /** An object whose members are found on a prototype that is completed when that is made. */
  public void leaveAlone(JsObject object) {
    leftAlone.add(object);
  }

  /** The exports of a module that a program can load, and all that can be reached from them. */
  public void completeModule(String owner, Value exports) {
    reach(exports, owner);
  }

  /** What an internal module exports can get to a program without any public one being loaded. */
  public void completeInternal(String host, String module, Value exports) {
    ResourceBundle homes =
        ResourceBundle.getBundle("dev.looplanes.host." + host + ".internal_exports", Locale.ROOT);
    if (homes.containsKey(module) && exports instanceof JsObject object) {
      for (String entry : homes.getString(module).split(" +", -1)) {
        int colon = entry.indexOf(':');
        Value exported = object;
        for (String step : entry.substring(0, colon).split("\\.", -1)) {
          exported = step.isEmpty() ? exported : realm.get(exported, string(step));
        }
        reach(exported, entry.substring(colon + 1));
      }
    }
  }

  /** One object, by the name under which its members are recorded. */
  public void complete(JsObject object, String owner) {
    object.defer(self -> addTo(self, owner));
  }

  private void reach(Value value, String owner) {
    if (value instanceof JsObject object
        && !leftAlone.contains(object)
        && reached.add(new Reached(object, owner))) {
      complete(object, owner);
      // Reading a standard class's prototype would build the class.
      if (object instanceof Closure && object.get(Keys.PROTOTYPE) instanceof JsObject prototype) {
        reach(prototype, recorded.prototypeOf(owner));
      }
    }
  }

  private void addTo(JsObject object, String owner) {
    boolean lacksMembers = false;
    for (Member member : recorded.membersOf(owner)) {
      PropertyKey key = string(member.name());
      Property own = object.ownProperty(key);
      if (own == null && !object.has(key)) {
        object.define(key, refusal(owner, member));
        lacksMembers = true;
      } else if (own != null && !own.isAccessor() && !owner.endsWith(PROTOTYPE)) {
        reach(own.value(), owner.equals(GLOBAL) ? member.name() : member.path());
      }
    }
    List<String> fields = recorded.fieldsOf(owner);
    if (!fields.isEmpty()) {
      watchShowing(
          object, shown -> !fields.stream().map(Values::string).allMatch(shown::hasEnumerable));
    } else if (lacksMembers && !owner.endsWith(PROTOTYPE) && !(object instanceof JsFunction)) {
      watchShowing(object, shown -> true);
    }
  }

  private void watchShowing(JsObject object, Predicate<JsObject> showsTooLittle) {
    object.putHidden(
        Inspector.WHEN_SHOWN,
        realm.newFunction(
            "",
            0,
            call -> {
              if (showsTooLittle.test(realm.toObject(call.receiver()))) {
                onShown.run();
              }
              return UNDEFINED;
            }));
  }

  private Property refusal(String owner, Member member) {
    return Property.accessor(
        realm.newFunction(member.name(), 0, call -> read(owner, member)),
        realm.newFunction(member.name(), 1, call -> write(owner, member, call)),
        Property.CONFIGURABLE);
  }

  /** The library looks for members as it would on any object, and finds none. */
  private Value read(String owner, Member member) {
    Frame reader = realm.stack().top();
    if (reader == null || reader.function().script().isLibrary()) {
      return UNDEFINED;
    }
    TypeTests tests =
        typeTests.computeIfAbsent(files.at(reader.span()), file -> new TypeTests(file.program()));
    if (!tests.includes(reader.span())) {
      throw unsupported(owner, member);
    }
    return switch (member.type()) {
      case BIGINT -> new JsBigInt(BigInteger.ZERO);
      case BOOLEAN -> FALSE;
      case FUNCTION -> realm.prototype(Intrinsic.FUNCTION);
      case NUMBER -> number(0);
      case OBJECT -> realm.prototype(Intrinsic.OBJECT);
      case STRING -> string("");
      case SYMBOL -> JsSymbol.ITERATOR;
      case UNKNOWN -> throw unsupported(owner, member);
    };
  }

  /**
   * A program may bring its own global, method or private field. Any other member is a setting,
   * which would be ignored.
   */
  private Value write(String owner, Member member, Call call) {
    Frame writer = realm.stack().top();
    boolean isSetting =
        !owner.equals(GLOBAL) && member.type() != TypeOf.FUNCTION && !member.name().startsWith("_");
    if (isSetting && writer != null && !writer.function().script().isLibrary()) {
      throw unsupported(owner, member);
    }
    realm.toObject(call.receiver()).put(member.name(), call.argument(0));
    return UNDEFINED;
  }

  private static Halt unsupported(String owner, Member member) {
    return new Halt.Unsupported(
        owner.equals(GLOBAL)
            ? member.name()
            : owner.substring(owner.indexOf('/') + 1).replace(PROTOTYPE, "") + "." + member.name());
  }

  /** An object that libraries probe for members that no runtime of ours has. */
  private JsObject newUnmodelled(String name) {
    JsObject object =
        new JsObject(realm.prototype(Intrinsic.OBJECT)) {
          @Override
          public List<PropertyKey> ownKeys() {
            throw new Halt.Unsupported(name);
          }
        };
    reach(object, name);
    return object;
  }
}
