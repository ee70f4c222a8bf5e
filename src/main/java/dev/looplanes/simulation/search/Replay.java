package dev.looplanes.simulation.search;

import dev.looplanes.loop.timing.Timings;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.Variation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the given departures, and notes the others that it is offered. */
final class Replay implements Timings {
  /** A loop that repeats itself is not offered the same thing for ever. */
  private static final int MOST_REPEATED_OFFERS = 8;

  private static final int MOST_OFFERS = 2000;

  private record Offer(Object subject, int occurrence) {}

  private final Order.Quickest timing;
  private final List<Departure> offers = new ArrayList<>();
  private final Map<Object, Integer> occurrences = new HashMap<>();
  private final Map<Object, Integer> repeats = new HashMap<>();
  private boolean skippedRepeats;

  Replay(Order.Quickest timing) {
    this.timing = timing;
  }

  @Override
  public boolean explores() {
    return true;
  }

  @Override
  public double pace() {
    return timing.pace();
  }

  @Override
  public boolean takes(Variation source, Object subject, long now) {
    if (isOverwhelmed()) {
      return false;
    }
    if (repeats.merge(subject, 1, Integer::sum) > MOST_REPEATED_OFFERS) {
      skippedRepeats = true;
      return false;
    }
    Offer offer = new Offer(subject, occurrences.merge(subject, 1, Integer::sum));
    if (timing.departures().containsKey(offer)) {
      return true;
    }
    offers.add(new Departure(source, now, Map.of(offer, 0L)));
    return false;
  }

  @Override
  public long lengthOf(long key, Variation source, WaitRange window) {
    return timing.departures().getOrDefault(key, window.least());
  }

  @Override
  public void printed() {
    repeats.clear();
  }

  /** Those that it did not take. */
  List<Departure> offers() {
    return offers;
  }

  boolean skippedRepeats() {
    return skippedRepeats;
  }

  boolean isOverwhelmed() {
    return offers.size() >= MOST_OFFERS;
  }
}
