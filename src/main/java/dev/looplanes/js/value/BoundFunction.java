package dev.looplanes.js.value;

import java.util.Arrays;
import java.util.List;

/** The result of {@code bind}. */
public final class BoundFunction extends JsFunction {
  private static final int CALL_COST = 8;

  private final JsFunction target;
  private final Value boundReceiver;
  private final Value[] leading;

  public BoundFunction(JsFunction target, Value receiver, Value[] leading) {
    super(target.prototype());
    this.target = target;
    this.boundReceiver = receiver;
    this.leading = leading;
  }

  public JsFunction target() {
    return target;
  }

  public List<Value> leading() {
    return List.of(leading);
  }

  @Override
  public Value call(Value receiver, Value... arguments) {
    return target.call(boundReceiver, afterLeading(arguments));
  }

  @Override
  public boolean isConstructor() {
    return target.isConstructor();
  }

  @Override
  public JsObject construct(JsObject newTarget, Value... arguments) {
    return target.construct(newTarget == this ? target : newTarget, afterLeading(arguments));
  }

  @Override
  public String sourceText() {
    return "function () { [native code] }";
  }

  private Value[] afterLeading(Value[] arguments) {
    Metering.charge(CALL_COST + (leading.length + arguments.length) / 4);
    Value[] all = Arrays.copyOf(leading, leading.length + arguments.length);
    System.arraycopy(arguments, 0, all, leading.length, arguments.length);
    return all;
  }
}
