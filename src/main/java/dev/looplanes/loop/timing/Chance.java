package dev.looplanes.loop.timing;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** One run's random values and time of day. The same seed gives the same ones. */
public final class Chance {
  public static final long USUAL_SEED = 0;

  /** With these two, the first values lie at the ends of their range, where rare branches are. */
  private static final long LOW_SEED = 1;

  private static final long HIGH_SEED = 2;

  /** No more, or a loop that waits for a lucky value would never end. */
  private static final int EXTREME_DRAWS = 32;

  private static final double WIDTH_OF_AN_END = 1e-9;

  /** Enough to change a printed number, and seldom a branch. */
  private static final double NUDGE = 0.0137;

  /** The morning only: a printed time then differs in nothing but its digits. */
  private static final long LATEST_START = 10 * 3_600_000L;

  private static final long EACH_FIELD_OF_A_TIME = 3_661_001;
  private static final long FIRST_STATE = 0x100_91A9E5L;

  private final long seed;
  private final boolean isProbe;
  private final SplittableRandom numbers;
  private final SplittableRandom bytes;
  private int draws;

  /**
   * @param isProbe if so, every value is a little off, and so is each reading of the clock. No real
   *     run is like that, but it shows which printed words come from them
   */
  public Chance(long seed, boolean isProbe) {
    this.seed = seed;
    this.isProbe = isProbe;
    this.numbers = new SplittableRandom(FIRST_STATE + seed);
    this.bytes = new SplittableRandom(isProbe ? ~seed : seed);
  }

  public boolean isProbe() {
    return isProbe;
  }

  /** From 0 up to, but not including, 1. */
  public double number() {
    double value = numbers.nextDouble();
    if (drawsAtAnEnd()) {
      value =
          seed == LOW_SEED ? value * WIDTH_OF_AN_END : Math.nextDown(1 - value * WIDTH_OF_AN_END);
    }
    return isProbe ? (value + NUDGE) % 1 : value;
  }

  /** The bytes are settled now, and worked out when they are asked for. */
  public Supplier<byte[]> bytes(int length) {
    SplittableRandom own = bytes.split();
    boolean startsAtAnEnd = length > 0 && drawsAtAnEnd() && !isProbe;
    return () -> {
      byte[] drawn = new byte[length];
      own.nextBytes(drawn);
      if (startsAtAnEnd) {
        Arrays.fill(drawn, 0, Math.min(length, 2), (byte) (seed == LOW_SEED ? 0 : -1));
      }
      return drawn;
    };
  }

  public static boolean isExtreme(long seed) {
    return seed == LOW_SEED || seed == HIGH_SEED;
  }

  private boolean drawsAtAnEnd() {
    return isExtreme(seed) && draws++ < EXTREME_DRAWS;
  }

  /** When the process starts, in milliseconds after midnight. */
  public long timeOfDay() {
    long start = seed == USUAL_SEED ? 0 : new SplittableRandom(seed).nextLong(LATEST_START);
    return isProbe ? start + EACH_FIELD_OF_A_TIME : start;
  }
}
