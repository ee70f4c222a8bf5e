package dev.looplanes.js.vm;

import org.jspecify.annotations.Nullable;

/** The standard prototypes. A realm makes them empty, and the built-ins fill them. */
public enum Intrinsic {
  OBJECT,
  FUNCTION,
  ARRAY,
  STRING,
  NUMBER,
  BOOLEAN,
  SYMBOL,
  BIGINT,
  DATE,
  REGEXP,
  MAP,
  SET,
  WEAK_MAP,
  WEAK_SET,
  PROMISE,
  ITERATOR,
  ASYNC_ITERATOR,
  ARRAY_ITERATOR,
  STRING_ITERATOR,
  MAP_ITERATOR,
  SET_ITERATOR,
  REGEXP_STRING_ITERATOR,
  GENERATOR,
  ASYNC_GENERATOR,
  ASYNC_FUNCTION,
  GENERATOR_FUNCTION,
  ASYNC_GENERATOR_FUNCTION;

  /** Always an earlier constant. */
  @Nullable Intrinsic parent() {
    return switch (this) {
      case OBJECT -> null;
      case ARRAY_ITERATOR,
          STRING_ITERATOR,
          MAP_ITERATOR,
          SET_ITERATOR,
          REGEXP_STRING_ITERATOR,
          GENERATOR ->
          ITERATOR;
      case ASYNC_GENERATOR -> ASYNC_ITERATOR;
      case ASYNC_FUNCTION, GENERATOR_FUNCTION, ASYNC_GENERATOR_FUNCTION -> FUNCTION;
      default -> OBJECT;
    };
  }
}
