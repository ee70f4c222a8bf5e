package dev.looplanes.simulation.search;

import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.trace.Variation;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * One run of the search.
 *
 * @param isWhole false if Looplanes had to stop it, so that it shows nothing about the program
 */
record Trial(Order order, Schedule schedule, Transcript transcript, boolean isWhole) {
  static final Set<Variation> VALUES =
      Collections.unmodifiableSet(
          EnumSet.of(Variation.CHANCE, Variation.RANDOM_ID, Variation.CLOCK));

  boolean drewOn(Variation source) {
    return schedule.drawn().contains(source);
  }

  boolean drewValues() {
    return VALUES.stream().anyMatch(this::drewOn);
  }
}
