package dev.looplanes.loop;

/**
 * Decides all that differs between real runs of one program. Other choices give a race's other
 * orders.
 */
public interface Choices {
  /** The usual costs and no departures, which give the likeliest order. */
  Choices DEFAULT = new Choices() {};

  /** If so, start-up costs are zero, and each departure that could make up for them is offered. */
  default boolean explores() {
    return false;
  }

  /**
   * Whether to take a departure from the quickest possible run: a stall, or a late result.
   *
   * @param subject equal for offers that differ only in how often the loop has repeated itself
   */
  default boolean takes(Object subject) {
    return false;
  }

  /** The program has printed, so from here on no offer repeats an earlier one. */
  default void printed() {}
}
