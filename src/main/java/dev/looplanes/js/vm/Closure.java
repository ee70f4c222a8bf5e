package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.meter.Meter;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function written in JavaScript. */
public final class Closure extends JsFunction {
  final Realm realm;
  final Routine routine;
  final Cell[] cells;
  @Nullable JsObject home;
  @Nullable JsFunction fieldInitializer;

  Closure(Realm realm, Routine routine, Cell[] cells) {
    super(realm.prototype(kindOf(routine.header)));
    this.realm = realm;
    this.routine = routine;
    this.cells = cells;
    defer(self -> ((Closure) self).addOwnProperties());
  }

  /** The value of a variable that it takes from the code around it, if that has one yet. */
  public @Nullable Value captured(String name) {
    for (FunctionCode.Scope scope : routine.source.scopes().around(0)) {
      for (FunctionCode.Local local : scope.locals()) {
        if (local.isCaptured() && local.name().equals(name)) {
          return cells[~local.slot()].value;
        }
      }
    }
    return null;
  }

  /** All the variables that it takes from the code around it and that have a value. */
  public Map<String, Value> captures() {
    Map<String, Value> values = new LinkedHashMap<>();
    for (FunctionCode.Scope scope : routine.source.scopes().around(0)) {
      for (FunctionCode.Local local : scope.locals()) {
        Value value = local.isCaptured() ? cells[~local.slot()].value : null;
        if (value != null) {
          values.put(local.name(), value);
        }
      }
    }
    return values;
  }

  /** The function that runs a compiled file. */
  public static Closure ofFile(Realm realm, FunctionCode code) {
    if (code.header().isModule()) {
      return new ModuleScope(realm).instantiate(code);
    }
    if (code.header().script().isLibrary()) {
      realm.meter().libraryGrew();
    }
    return new Closure(realm, Routine.ofFile(code), new Cell[0]);
  }

  private static Intrinsic kindOf(FunctionCode.Header header) {
    if (header.isGenerator()) {
      return header.isAsync() ? Intrinsic.ASYNC_GENERATOR_FUNCTION : Intrinsic.GENERATOR_FUNCTION;
    }
    return header.isAsync() ? Intrinsic.ASYNC_FUNCTION : Intrinsic.FUNCTION;
  }

  private void addOwnProperties() {
    FunctionCode.Header header = routine.header;
    defineLengthAndName(header.length(), header.name());
    if (header.isGenerator()) {
      define(Keys.PROTOTYPE, Property.data(new JsObject(generatorPrototype()), Property.WRITABLE));
    } else if (header.isConstructor()) {
      JsObject prototype = realm.newObject();
      prototype.putHidden(Keys.CONSTRUCTOR, this);
      define(Keys.PROTOTYPE, Property.data(prototype, header.isClass() ? 0 : Property.WRITABLE));
    }
  }

  public boolean isClass() {
    return routine.isClass;
  }

  JsObject generatorPrototype() {
    return realm.prototype(
        routine.header.isAsync() ? Intrinsic.ASYNC_GENERATOR : Intrinsic.GENERATOR);
  }

  @Override
  public Value call(Value receiver, Value... arguments) {
    if (routine.isClass) {
      throw JsException.typeError(
          "Class constructor " + name() + " cannot be invoked without 'new'");
    }
    return realm.interpreter().start(new Frame(this, receiver, null).withArguments(arguments));
  }

  @Override
  public boolean isConstructor() {
    return routine.header.isConstructor();
  }

  @Override
  public JsObject construct(JsObject newTarget, Value... arguments) {
    return (JsObject)
        realm.interpreter().start(constructionFrame(newTarget).withArguments(arguments));
  }

  Frame constructionFrame(JsObject newTarget) {
    if (routine.header.kind() == FunctionNode.Kind.DERIVED_CONSTRUCTOR) {
      return new Frame(this, UNDEFINED, newTarget);
    }
    realm.meter().allocate(Meter.BYTES_PER_OBJECT);
    JsObject prototype =
        newTarget.get(Keys.PROTOTYPE) instanceof JsObject own
            ? own
            : realm.prototype(Intrinsic.OBJECT);
    return new Frame(this, new JsObject(prototype), newTarget);
  }

  @Override
  public String sourceText() {
    return routine.header.script().codeOf(routine.header.span());
  }
}
