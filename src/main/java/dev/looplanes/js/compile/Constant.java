package dev.looplanes.js.compile;

import java.math.BigInteger;

/** A literal of the bytecode. */
public sealed interface Constant {
  enum Keyword implements Constant {
    UNDEFINED,
    NULL,
    TRUE,
    FALSE
  }

  record Decimal(double value) implements Constant {}

  record Text(String value) implements Constant {}

  record BigInt(BigInteger value) implements Constant {}
}
