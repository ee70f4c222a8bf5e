package dev.looplanes.js.value;

/**
 * Keeps the hash codes of different types apart. A hash table searches colliding keys quickly only
 * if it can compare them, and it cannot compare a number with a string.
 */
enum HashRange {
  STRINGS(0),
  NUMBERS(1),
  BIG_INTEGERS(2);

  private static final int BITS = 30;

  private final int start;

  HashRange(int quarter) {
    this.start = quarter << BITS;
  }

  int of(int hash) {
    return start | ((hash ^ (hash >>> BITS)) & ((1 << BITS) - 1));
  }
}
