package dev.looplanes.simulation.search;

import dev.looplanes.loop.timing.Timings;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.Variation;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Varies everything at once, within the same bounds as the departures. An order that only this
 * finds shows that those were not enough.
 */
final class Sampler implements Timings {
  /** Besides the usual one. With the windows, which reach twice as far, they leave no gap. */
  static final List<Double> PACES = List.of(0.3, 0.55, 1.5);

  private static final int SLOWEST = 0;
  private static final int MOST_OFFERS_TAKEN = 3;
  private static final int MOST_HICCUPS = 2;

  /** A wait with no bound is sampled up to this many times its usual length. */
  private static final int LONGEST_SAMPLE = 20;

  private final boolean isSlowest;
  private final SplittableRandom random;
  private final double pace;

  /** Runs differ in how much happens to them, so that both few and many departures are tried. */
  private final double unrest;

  private int offersTaken;
  private int hiccups;

  Sampler(int number) {
    this.isSlowest = number == SLOWEST;
    this.random = new SplittableRandom(number);
    int index = isSlowest ? PACES.size() - 1 : number % (PACES.size() + 1);
    this.pace = index < PACES.size() ? PACES.get(index) : 1;
    this.unrest = 0.1 + 0.6 * random.nextDouble();
  }

  @Override
  public boolean explores() {
    return true;
  }

  @Override
  public double pace() {
    return pace;
  }

  @Override
  public boolean takes(Variation source, Object subject, long now) {
    return !isSlowest && happens(unrest / 3) && offersTaken++ < MOST_OFFERS_TAKEN;
  }

  @Override
  public long lengthOf(long key, Variation source, WaitRange window) {
    long most =
        window.most() == WaitRange.UNBOUNDED ? LONGEST_SAMPLE * window.usual() : window.most();
    if (isSlowest) {
      return most;
    }
    boolean hasAHiccup =
        source != Variation.SPEED && happens(unrest / 5) && hiccups++ < MOST_HICCUPS;
    return window.least() + partOf(most - window.least() + (hasAHiccup ? WaitRange.HICCUP : 0));
  }

  @Override
  public long lateness(long slack) {
    return isSlowest ? slack : happens(unrest) ? partOf(slack) : 0;
  }

  private boolean happens(double probability) {
    return random.nextDouble() < probability;
  }

  /** Small parts are the likelier, as on a real machine. */
  private long partOf(long whole) {
    double share = random.nextDouble();
    return (long) (whole * share * share);
  }
}
