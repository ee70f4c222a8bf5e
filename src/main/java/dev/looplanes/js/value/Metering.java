package dev.looplanes.js.value;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a value pays for work that grows with its size. Values have no realm at hand, so the realm
 * that is running on this Java thread pays. None of this work takes simulated time.
 */
public final class Metering {
  /** Takes the charges, and may stop the run with a {@link Halt}. */
  public interface Payer {
    void spendOverhead(long count);

    void allocate(long bytes);
  }

  private static final int ROUNDS_PER_CHARGE = 64;
  private static final ThreadLocal<Metering> OF_THREAD = ThreadLocal.withInitial(Metering::new);

  private @Nullable Payer payer;

  private Metering() {}

  public static Metering ofThisThread() {
    return OF_THREAD.get();
  }

  /** With nobody to pay, work is free. */
  public void setPayer(@Nullable Payer payer) {
    this.payer = payer;
  }

  public static <T> T freeOfCharge(Supplier<T> work) {
    Metering metering = ofThisThread();
    Payer payer = metering.payer;
    metering.payer = null;
    try {
      return work.get();
    } finally {
      metering.payer = payer;
    }
  }

  /** Charges as for so many instructions. */
  public static void charge(long count) {
    charge(count, 0);
  }

  /** For each round of a tight loop. Charges now and then, so that a short loop is free. */
  public static void chargeRound(int round, int cost) {
    if (round % ROUNDS_PER_CHARGE == ROUNDS_PER_CHARGE - 1) {
      charge((long) ROUNDS_PER_CHARGE * cost);
    }
  }

  /** Also announces roughly how much is about to be allocated. */
  public static void charge(long count, long bytes) {
    Payer payer = ofThisThread().payer;
    if (payer != null) {
      payer.spendOverhead(count);
      payer.allocate(bytes);
    }
  }
}
