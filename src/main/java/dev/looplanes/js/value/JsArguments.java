package dev.looplanes.js.value;

import static dev.looplanes.js.value.Values.number;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A function's {@code arguments}. In sloppy code its elements are the parameters themselves. */
public final class JsArguments extends JsObject {
  private record Parameter(Supplier<Value> reader, Consumer<Value> writer) {}

  private final Map<PropertyKey, Parameter> tied = new HashMap<>();

  public JsArguments(JsObject prototype, Value[] values, Value iteratorMethod) {
    super(prototype);
    for (int i = 0; i < values.length; i++) {
      put(Keys.ofIndex(i), values[i]);
    }
    putHidden(Keys.LENGTH, number(values.length));
    putHidden(JsSymbol.ITERATOR, iteratorMethod);
  }

  /** Makes an element and a parameter one variable, if the call gave that argument. */
  public void tie(PropertyKey index, Supplier<Value> reader, Consumer<Value> writer) {
    if (hasOwn(index)) {
      tied.put(index, new Parameter(reader, writer));
    }
  }

  @Override
  public @Nullable Property ownProperty(PropertyKey key) {
    Property property = super.ownProperty(key);
    Parameter parameter = tied.get(key);
    if (property != null && parameter != null) {
      property.write(parameter.reader.get());
    }
    return property;
  }

  @Override
  protected void overwrite(PropertyKey key, Property property, Value value) {
    Parameter parameter = tied.get(key);
    if (parameter != null) {
      parameter.writer.accept(value);
    }
    super.overwrite(key, property, value);
  }

  @Override
  public boolean delete(PropertyKey key) {
    tied.remove(key);
    return super.delete(key);
  }
}
