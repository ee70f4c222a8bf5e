package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.meter.Meter;

/** A function written in Java. */
public final class NativeFunction extends JsFunction {
  /** What the function does. */
  @FunctionalInterface
  public interface Body {
    Value run(Call call);
  }

  /** V8 inlines most built-ins, so a call takes more of the budget than of the simulated clock. */
  private static final int COST = 3;

  private static final int OVERHEAD = 20;

  private final Realm realm;
  private final String initialName;
  private final int length;
  private final boolean isConstructor;
  private final Body body;

  NativeFunction(Realm realm, String name, int length, boolean isConstructor, Body body) {
    super(realm.prototype(Intrinsic.FUNCTION));
    this.realm = realm;
    this.initialName = name;
    this.length = length;
    this.isConstructor = isConstructor;
    this.body = body;
    defer(self -> ((NativeFunction) self).addOwnProperties());
  }

  private void addOwnProperties() {
    defineLengthAndName(length, initialName);
  }

  @Override
  public Value call(Value receiver, Value... arguments) {
    return run(new Call(realm, receiver, arguments, null));
  }

  @Override
  public boolean isConstructor() {
    return isConstructor;
  }

  @Override
  public JsObject construct(JsObject newTarget, Value... arguments) {
    return (JsObject) run(new Call(realm, UNDEFINED, arguments, newTarget));
  }

  private Value run(Call call) {
    realm.meter().addOverhead(OVERHEAD);
    realm.meter().spend(COST, (2 + call.count()) * Meter.BYTES_PER_ITEM);
    realm.stack().deepen();
    try {
      return body.run(call);
    } finally {
      realm.stack().rise();
    }
  }
}
