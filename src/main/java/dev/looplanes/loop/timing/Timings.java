package dev.looplanes.loop.timing;

import dev.looplanes.trace.Variation;

/** Decides how long everything takes in one run. Other choices give a race's other orders. */
public interface Timings {
  /** The usual costs and no departures, which give the likeliest order. */
  Timings USUAL = new Timings() {};

  /** If so, start-up costs are at their least, and stalls that make up for them are offered. */
  default boolean explores() {
    return false;
  }

  /** How long the machine takes over its work, against the usual one. */
  default double pace() {
    return 1;
  }

  /**
   * Whether to take a departure from the quickest run, such as a stall.
   *
   * @param subject equal for offers that differ only in how often the loop has repeated itself
   */
  default boolean takes(Variation source, Object subject, long now) {
    return false;
  }

  /** How long a wait lasts. The key is the same for the same wait of another run. */
  default long lengthOf(long key, Variation source, WaitRange window) {
    return window.usual();
  }

  /** How much of the slack the thread has used up by the time that it looks at the clock. */
  default long lateness(long slack) {
    return 0;
  }

  /** The program has printed, so from here on no offer repeats an earlier one. */
  default void printed() {}
}
