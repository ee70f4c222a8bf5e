package dev.looplanes.js.vm.meter;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.Metering;
import java.util.function.Supplier;

/**
 * Counts a run's work and allocation, and stops it at a limit or when its thread is interrupted.
 */
public final class Meter implements Metering.Payer {
  public static final long MAX_HEAP_MEGABYTES = 160;

  /** A slot and the number in it. */
  public static final long BYTES_PER_ITEM = 32;

  /** A small object, closure or promise. */
  public static final long BYTES_PER_OBJECT = 96;

  private static final long LIBRARY_INSTRUCTIONS_OF_A_SHORT_RUN = 10_000_000;
  private static final int MOST_LIBRARY_OVERHEAD = 60;
  private static final long WORK_OF_A_USUAL_LOOK = 200;
  private static final long CHECK_INTERVAL = 1 << 16;
  private static final long MAX_HEAP_BYTES = MAX_HEAP_MEGABYTES << 20;
  private static final long LEAST_BYTES_BETWEEN_CENSUSES = MAX_HEAP_BYTES / 3;

  private final long budget;
  private final Object root;
  private final Metering metering = Metering.ofThisThread();
  private boolean mayStop = true;
  private long instructions;
  private long overhead;
  private long libraryInstructions;
  private int libraryModules;
  private long nextCheck;
  private long bytesUntilCensus = MAX_HEAP_BYTES;
  private Runnable onProgress = () -> {};

  /** The heap is what can be reached from the root. */
  public Meter(long budget, Object root) {
    this.budget = budget;
    this.root = root;
    takeOver();
  }

  /** From here on it is this meter that values charge, until another thread's realm runs. */
  public void takeOver() {
    metering.setPayer(this);
  }

  /**
   * For a brief look at the program's values, which never stops the run. A usual one is free, so
   * that how far a run gets does not depend on how many steps it is given.
   */
  public <T> T looking(Supplier<T> look) {
    boolean before = mayStop;
    long overheadBefore = overhead;
    long bytesBefore = bytesUntilCensus;
    mayStop = false;
    try {
      return look.get();
    } finally {
      mayStop = before;
      if (overhead - overheadBefore <= WORK_OF_A_USUAL_LOOK) {
        overhead = overheadBefore;
        bytesUntilCensus = bytesBefore;
      }
    }
  }

  /** The work that takes simulated time. */
  public long instructions() {
    return instructions;
  }

  /** The part of them that the runtime's own library ran. */
  public long libraryInstructions() {
    return libraryInstructions;
  }

  /** All that counts against the budget. */
  public long spent() {
    return instructions + overhead;
  }

  public void onProgress(Runnable listener) {
    onProgress = listener;
  }

  public void spend(long count) {
    instructions += count;
    if (spent() >= nextCheck) {
      check();
    }
  }

  public void spend(long count, long bytes) {
    spend(count);
    allocate(bytes);
  }

  /** Work that is real for Looplanes but whose simulated time is accounted for elsewhere. */
  @Override
  public void spendOverhead(long count) {
    addOverhead(count);
    spend(0);
  }

  /** Overhead on a hot path, which the next {@link #spend} checks. */
  public void addOverhead(long count) {
    overhead += count;
  }

  /** The run has loaded one more module of its runtime's library. */
  public void libraryGrew() {
    libraryModules++;
  }

  /**
   * A statement of the library. The more of the library a long run goes through, the more of the
   * interpreter Java compiles and the less it can specialise it, so each instruction takes longer.
   */
  public void spendInLibrary(long count) {
    libraryInstructions += count;
    if (libraryInstructions > LIBRARY_INSTRUCTIONS_OF_A_SHORT_RUN) {
      addOverhead(count * Math.min(3 + 3 * libraryModules, MOST_LIBRARY_OVERHEAD));
    }
    spend(count);
  }

  /** Announces roughly how much is about to be allocated. Garbage only hastens the next census. */
  @Override
  public void allocate(long bytes) {
    bytesUntilCensus -= bytes;
    if (bytesUntilCensus < 0 && mayStop) {
      takeCensus(bytes);
    }
  }

  private void takeCensus(long wanted) {
    HeapCensus census = HeapCensus.of(root, MAX_HEAP_BYTES);
    long free = MAX_HEAP_BYTES - census.bytes();
    // Requests are upper bounds, so only one that is absurd by itself is refused.
    if (free <= 0 || wanted > MAX_HEAP_BYTES * 4) {
      throw new Halt.OutOfMemory();
    }
    bytesUntilCensus = Math.max(free, LEAST_BYTES_BETWEEN_CENSUSES);
    spendOverhead(census.work());
  }

  private void check() {
    if (!mayStop) {
      return;
    }
    nextCheck = spent() + CHECK_INTERVAL;
    stopIfCancelled();
    if (spent() > budget) {
      throw new Halt.OutOfWork();
    }
    onProgress.run();
  }

  static void stopIfCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new Halt.Cancelled();
    }
  }
}
