package dev.looplanes.js.compile;

/** A literal of the bytecode. */
public sealed interface Constant {
  enum Keyword implements Constant {
    UNDEFINED,
    NULL,
    TRUE,
    FALSE
  }

  record Decimal(double value) implements Constant {}

  /** Comparable, so that a hash table keeps texts that collide in a tree. */
  record Text(String value) implements Constant, Comparable<Text> {
    @Override
    public int compareTo(Text other) {
      return value.compareTo(other.value);
    }
  }

  record BigInt(String digits, int radix) implements Constant {}
}
