package dev.looplanes.simulation;

import dev.looplanes.loop.Choices;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the given departures, and notes the others that it is offered. */
final class Replay implements Choices {
  /** A loop that repeats itself is not offered the same thing for ever. */
  private static final int MOST_REPEATED_OFFERS = 8;

  private static final int MOST_OFFERS = 2000;

  private final List<Integer> departures;
  private int offers;
  private final Map<Object, Integer> repeats = new HashMap<>();
  private boolean skippedRepeats;

  Replay(List<Integer> departures) {
    this.departures = departures;
  }

  @Override
  public boolean explores() {
    return true;
  }

  @Override
  public boolean takes(Object subject) {
    if (isOverwhelmed()) {
      return false;
    }
    if (repeats.merge(subject, 1, Integer::sum) > MOST_REPEATED_OFFERS) {
      skippedRepeats = true;
      return false;
    }
    return departures.contains(offers++);
  }

  @Override
  public void printed() {
    repeats.clear();
  }

  int offers() {
    return offers;
  }

  boolean skippedRepeats() {
    return skippedRepeats;
  }

  boolean isOverwhelmed() {
    return offers >= MOST_OFFERS;
  }
}
