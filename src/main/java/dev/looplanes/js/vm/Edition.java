package dev.looplanes.js.vm;

/** The small things in which the engines of Node's releases differ. The defaults are Node 24's. */
public interface Edition {
  Edition DEFAULT = new Edition() {};

  /** How a sort orders its elements, which its comparator can tell. */
  enum Sort {
    /** Keeps the run that the array opens with, then inserts or merges the rest. */
    FROM_THE_FIRST_RUN,
    BINARY_INSERTION,
    LINEAR_INSERTION
  }

  /** Asked once for each sort that has a comparator. */
  default Sort sortOf(int length) {
    return Sort.FROM_THE_FIRST_RUN;
  }

  default boolean hasErrorCause() {
    return true;
  }

  /** Whether a log that does not start with a string shows its later strings in quotes. */
  default boolean quotesLoggedStrings() {
    return false;
  }

  /** Hears each message that the engine itself gives an error. */
  default void worded(String message) {}

  /** Hears the text of each inspected value or table. */
  default void laidOut(String text) {}

  /**
   * Hears of each {@code %} specifier that is given an object or a BigInt, and of each {@code %c}.
   */
  default void substituted() {}
}
