package dev.looplanes.js.vm;

import dev.looplanes.js.value.Halt;

/**
 * Counts a run's work and allocation, and stops it at a limit or when its thread is interrupted.
 */
public final class Meter {
  public static final long MAX_HEAP_MEGABYTES = 160;

  /** A slot and the number in it. */
  static final long BYTES_PER_ITEM = 32;

  /** A small object, closure or promise. */
  static final long BYTES_PER_OBJECT = 96;

  private static final long CHECK_INTERVAL = 1 << 16;
  private static final long MAX_HEAP_BYTES = MAX_HEAP_MEGABYTES << 20;
  private static final long LEAST_BYTES_BETWEEN_CENSUSES = MAX_HEAP_BYTES / 3;

  private final long budget;
  private final Object root;
  private long instructions;
  private long overhead;
  private long nextCheck;
  private long bytesUntilCensus = MAX_HEAP_BYTES;
  private Runnable onProgress = () -> {};

  /** The heap is what can be reached from the root. */
  Meter(long budget, Object root) {
    this.budget = budget;
    this.root = root;
  }

  /** The work that takes simulated time. */
  public long instructions() {
    return instructions;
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
    if (instructions >= nextCheck) {
      check();
    }
  }

  public void spend(long count, long bytes) {
    spend(count);
    allocate(bytes);
  }

  /** Work that is real for Looplanes but whose simulated time is accounted for elsewhere. */
  public void spendOverhead(long count) {
    overhead += count;
    nextCheck -= count;
    spend(0);
  }

  /** Announces roughly how much is about to be allocated. Garbage only hastens the next census. */
  public void allocate(long bytes) {
    bytesUntilCensus -= bytes;
    if (bytesUntilCensus < 0) {
      takeCensus(bytes);
    }
  }

  private void takeCensus(long wanted) {
    long free = MAX_HEAP_BYTES - HeapCensus.bytesReachableFrom(root, MAX_HEAP_BYTES);
    // Requests are upper bounds, so only one that is absurd by itself is refused.
    if (free <= 0 || wanted > MAX_HEAP_BYTES * 4) {
      throw new Halt.OutOfMemory();
    }
    bytesUntilCensus = Math.max(free, LEAST_BYTES_BETWEEN_CENSUSES);
  }

  private void check() {
    nextCheck = instructions + CHECK_INTERVAL;
    if (Thread.currentThread().isInterrupted()) {
      throw new Halt.Cancelled();
    }
    if (spent() > budget) {
      throw new Halt.OutOfWork();
    }
    onProgress.run();
  }
}
